"""Stones, keys, holes and frost: how they are numbered, and what a wave does to them.

The first three are numbers in the `Match3`, above every gem's. Frost lies under the gems, so it
has a `Match3` of its own, which holds its thickness: 0, 1 or 2.
"""

from collections.abc import Iterable

from core.gems.grid import Cell, Rows, neighbours
from core.match3 import Match3

STONE = 50  # plus the hits that it has left, so 51 or 52
KEY = 60
HOLE = 70


def is_gem(piece: int) -> bool:
    return 0 < piece < STONE


def is_stone(piece: int) -> bool:
    return STONE < piece < KEY


def has_obstacles(rows: Rows) -> bool:
    return max(map(max, rows)) > STONE


def stones_hit(
    rows: Rows, matched: set[Cell], blasted: set[Cell]
) -> tuple[tuple[int, int, int], ...]:
    """Each stone that is beside a group or in a blast, as (row, column, what is left of it).

    >>> stones_hit([[52, 1, 1, 1, 51, 51]], {(0, 1), (0, 2), (0, 3)}, blasted=set())
    ((0, 0, 51), (0, 4, 0))
    """
    return tuple(
        (f, c, piece - 1 if piece > STONE + 1 else 0)
        for f, row in enumerate(rows)
        for c, piece in enumerate(row)
        if is_stone(piece) and ((f, c) in blasted or not matched.isdisjoint(neighbours((f, c))))
    )


def keys_home(rows: Rows) -> tuple[Cell, ...]:
    """The keys that have nothing but holes below them.

    >>> keys_home([[60, 60], [70, 1]])
    ((0, 0),)
    """
    return tuple(
        (f, c)
        for f, row in enumerate(rows)
        for c, piece in enumerate(row)
        if piece == KEY and all(below[c] == HOLE for below in rows[f + 1 :])
    )


def thawed(
    frost: Match3, cleared: Iterable[tuple[int, int, int]]
) -> tuple[tuple[int, int, int], ...]:
    """The frost under the gems that are cleared, as (row, column, layers left)."""
    return tuple((f, c, frost[f, c] - 1) for f, c, _ in cleared if frost[f, c])
