"""Decides which swaps are legal: for moves, hints, bots and dead boards alike."""

from collections.abc import Iterator

from core.gems.grid import Cell, Rows, are_neighbours, rows_of
from core.match3 import Match3


def legal_swaps(m: Match3) -> list[tuple[Cell, Cell]]:
    """Each legal swap once, with its upper or left cell first.

    >>> from core.gems.grid import from_rows
    >>> legal_swaps(from_rows([[1, 1, 2], [2, 3, 1]]))
    [((0, 2), (1, 2))]
    """
    return list(_swaps(m))


def has_swap(m: Match3) -> bool:
    return any(_swaps(m))


def is_legal(m: Match3, p: Cell, q: Cell) -> bool:
    on_board = m.es_interior(p) and m.es_interior(q)
    return on_board and are_neighbours(p, q) and _works(_framed(m), p, q)


def _swaps(m: Match3) -> Iterator[tuple[Cell, Cell]]:
    rows = _framed(m)
    for f in range(m.alçada):
        for c in range(m.amplada):
            for q in (f, c + 1), (f + 1, c):
                if _works(rows, (f, c), q):
                    yield (f, c), q


def _framed(m: Match3) -> Rows:
    """The rows with two empty cells past each edge, which negative indices reach too."""
    margin = [[0] * (m.amplada + 2)] * 2
    return [[*row, 0, 0] for row in rows_of(m)] + margin


def _works(rows: Rows, p: Cell, q: Cell) -> bool:
    (fp, cp), (fq, cq) = p, q
    a, b = rows[fp][cp], rows[fq][cq]
    if not a or not b or a == b:
        return False
    rows[fp][cp], rows[fq][cq] = b, a
    works = _in_run(rows, fp, cp) or _in_run(rows, fq, cq)
    rows[fp][cp], rows[fq][cq] = a, b
    return works


def _in_run(rows: Rows, f: int, c: int) -> bool:
    row = rows[f]
    kind = row[c]
    return (
        (row[c - 1] == kind and (row[c - 2] == kind or row[c + 1] == kind))
        or (row[c + 1] == kind == row[c + 2])
        or (rows[f - 1][c] == kind and (rows[f - 2][c] == kind or rows[f + 1][c] == kind))
        or (rows[f + 1][c] == kind == rows[f + 2][c])
    )
