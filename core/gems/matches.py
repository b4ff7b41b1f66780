"""Finds runs of three or more gems, and the groups that they form."""

from collections.abc import Iterator, Sequence

from core.gems.grid import Cell, Rows, rows_of
from core.match3 import Match3


def find_matches(m: Match3) -> list[set[Cell]]:
    """The groups on the board. Runs that share a cell are one group.

    >>> from core.gems.grid import from_rows
    >>> [sorted(group) for group in find_matches(from_rows([[1, 1, 1, 2], [2, 3, 2, 2]]))]
    [[(0, 0), (0, 1), (0, 2)]]
    """
    groups: list[set[Cell]] = []
    for run in _runs(rows_of(m)):
        crossed = [group for group in groups if group & run]
        groups = [group for group in groups if not group & run]
        groups.append(run.union(*crossed))
    return groups


def _runs(rows: Rows) -> Iterator[set[Cell]]:
    for f, row in enumerate(rows):
        for span in _spans(row):
            yield {(f, c) for c in span}
    for c, column in enumerate(zip(*rows, strict=True)):
        for span in _spans(column):
            yield {(f, c) for f in span}


def _spans(line: Sequence[int]) -> Iterator[range]:
    """Where a line has three or more of a kind together.

    >>> list(_spans([2, 1, 1, 1, 1, 0, 0, 0]))
    [range(1, 5)]
    """
    start, kind = 0, 0
    for i, other in enumerate([*line, 0]):
        if other != kind:
            if kind and i - start >= 3:
                yield range(start, i)
            start, kind = i, other
