"""Finds runs of three or more gems, and the groups that they form."""

from collections.abc import Iterator

from core.gems.grid import Cell, Rows, rows_of
from core.gems.specials import kinds_in
from core.match3 import Match3


def find_matches(m: Match3) -> list[set[Cell]]:
    """The groups on the board. Runs that share a cell are one group.

    >>> from core.gems.grid import from_rows
    >>> [sorted(group) for group in find_matches(from_rows([[1, 1, 1, 2], [2, 3, 2, 2]]))]
    [[(0, 0), (0, 1), (0, 2)]]
    """
    return groups_in(rows_of(m))


def groups_in(rows: Rows) -> list[set[Cell]]:
    groups: list[set[Cell]] = []
    for run in _threes(kinds_in(rows)):
        crossed = [group for group in groups if group & run]
        groups = [group for group in groups if not group & run]
        groups.append(run.union(*crossed))
    return groups


def _threes(kinds: Rows) -> Iterator[set[Cell]]:
    """Every three of a kind in a line. A longer run is several of them, which overlap."""
    for f, row in enumerate(kinds):
        for c, kind in enumerate(row):
            if c >= 2 and row[c - 1] == kind == row[c - 2] != 0:
                yield {(f, c - 2), (f, c - 1), (f, c)}
            if f >= 2 and kinds[f - 1][c] == kind == kinds[f - 2][c] != 0:
                yield {(f - 2, c), (f - 1, c), (f, c)}
