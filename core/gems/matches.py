"""Finds runs of three or more gems, and the groups that they form."""

from collections.abc import Iterator

from core.gems.grid import Cell, Rows, rows_of
from core.gems.strip import strip_of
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
    for run in _threes(rows):
        crossed = [group for group in groups if group & run]
        groups = [group for group in groups if not group & run]
        groups.append(run.union(*crossed))
    return groups


def _threes(rows: Rows) -> Iterator[set[Cell]]:
    """Every three of a kind in a line. A longer run is several of them, which overlap."""
    kinds, down = strip_of(rows)
    for i, kind in enumerate(kinds[: -2 * down]):
        if kinds[i - 1] == kind and kinds[i - 2] == kind != 0:
            f, c = divmod(i, down)
            yield {(f, c - 2), (f, c - 1), (f, c)}
        if kinds[i - down] == kind and kinds[i - 2 * down] == kind != 0:
            f, c = divmod(i, down)
            yield {(f - 2, c), (f - 1, c), (f, c)}
