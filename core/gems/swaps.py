"""Decides which swaps are legal: for moves, hints, bots and dead boards alike."""

from collections.abc import Iterator

from core.gems.blasts import sets_off
from core.gems.grid import Cell, Rows, are_neighbours, rows_of
from core.gems.obstacles import HOLE, is_stone
from core.gems.specials import ROW, kinds_in
from core.match3 import Match3


def legal_swaps(m: Match3) -> list[tuple[Cell, Cell]]:
    """Each legal swap once, with its upper or left cell first.

    >>> from core.gems.grid import from_rows
    >>> legal_swaps(from_rows([[1, 1, 2], [2, 3, 1]]))
    [((0, 2), (1, 2))]
    """
    return list(swaps_in(rows_of(m)))


def has_swap(rows: Rows) -> bool:
    return any(swaps_in(rows))


def swaps_in(rows: Rows) -> Iterator[tuple[Cell, Cell]]:
    kinds = _framed(kinds_in(rows))
    height, width = len(rows), len(rows[0])
    for f in range(height):
        for c in range(width):
            if c + 1 < width and _works(rows, kinds, f, c, 0, 1):
                yield (f, c), (f, c + 1)
            if f + 1 < height and _works(rows, kinds, f, c, 1, 0):
                yield (f, c), (f + 1, c)


def is_legal(rows: Rows, p: Cell, q: Cell) -> bool:
    (f, c), (f2, c2) = sorted((p, q))
    on_board = min(f, c) >= 0 and f2 < len(rows) and c2 < len(rows[0])
    if not (on_board and are_neighbours(p, q)):
        return False
    return _works(rows, _framed(kinds_in(rows)), f, c, f2 - f, c2 - c)


def _framed(rows: Rows) -> Rows:
    """The rows with two empty cells past each edge, which negative indices reach too."""
    margin = [[0] * (len(rows[0]) + 2)] * 2
    return [[*row, 0, 0] for row in rows] + margin


def _works(rows: Rows, kinds: Rows, f: int, c: int, df: int, dc: int) -> bool:
    """Whether the gem at (f, c) may swap with the one that is a step of (df, dc) away."""
    f2, c2 = f + df, c + dc
    a, b = rows[f][c], rows[f2][c2]
    if not a or not b:
        return False
    if a > ROW or b > ROW:
        if HOLE in (a, b) or is_stone(a) or is_stone(b):
            return False
        if sets_off(a, b):
            return True
        a, b = kinds[f][c], kinds[f2][c2]
    return a != b and (_joins_run(kinds, a, f2, c2, df, dc) or _joins_run(kinds, b, f, c, -df, -dc))


def _joins_run(kinds: Rows, kind: int, f: int, c: int, df: int, dc: int) -> bool:
    """Whether a gem that steps (df, dc) into (f, c) lines up with two ahead, or two beside it."""
    if not kind:
        return False
    if kinds[f + df][c + dc] == kind == kinds[f + 2 * df][c + 2 * dc]:
        return True
    # Exchanging df and dc turns the step sideways.
    if kinds[f - dc][c - df] == kind:
        return kind in (kinds[f - 2 * dc][c - 2 * df], kinds[f + dc][c + df])
    return kinds[f + dc][c + df] == kind == kinds[f + 2 * dc][c + 2 * df]
