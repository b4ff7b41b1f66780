"""Reads a whole `Match3` into rows of gems, and builds one from them."""

from collections.abc import Sequence

from core.match3 import Match3

Cell = tuple[int, int]
Rows = list[list[int]]


def rows_of(m: Match3) -> Rows:
    """A snapshot, taken through the board's public interface.

    >>> rows_of(from_rows([[1, 2], [0, 3]]))
    [[1, 2], [0, 3]]
    """
    columns = range(m.amplada)
    return [[m[f, c] for c in columns] for f in range(m.alçada)]


def from_rows(rows: Sequence[Sequence[int]]) -> Match3:
    m = Match3(len(rows), len(rows[0]))
    for f, row in enumerate(rows):
        for c, gem in enumerate(row):
            m[f, c] = gem
    return m


def are_neighbours(p: Cell, q: Cell) -> bool:
    return abs(p[0] - q[0]) + abs(p[1] - q[1]) == 1


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The four cells around it, which may be off the board."""
    f, c = cell
    return (f - 1, c), (f, c - 1), (f, c + 1), (f + 1, c)


def swapped(rows: Rows, p: Cell, q: Cell) -> Rows:
    rows = [list(row) for row in rows]
    rows[p[0]][p[1]], rows[q[0]][q[1]] = rows[q[0]][q[1]], rows[p[0]][p[1]]
    return rows


def copy_of(m: Match3) -> Match3:
    return from_rows(rows_of(m))
