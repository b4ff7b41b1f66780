"""Special gems: how they are numbered, and which one a group leaves behind.

A gem's units are its kind and its tens are its power, so 35 is a bomb of kind 5.
"""

from collections.abc import Sequence
from itertools import count

from core.gems.grid import Cell
from core.gems.obstacles import STONE

ROW, COLUMN, BOMB = 10, 20, 30
COLOUR_BOMB = 40  # it has no kind, so it is never part of a run


def kind_of(gem: int) -> int:
    """0 for whatever never matches: an empty cell, a colour bomb or an obstacle."""
    return gem % 10 if gem < STONE else 0


def is_special(piece: int) -> bool:
    return ROW < piece < STONE


def power_of(gem: int) -> int:
    """
    >>> power_of(35) == BOMB, power_of(5)
    (True, 0)
    """
    return gem - gem % 10


def earned(group: set[Cell], kind: int, swapped: Sequence[Cell]) -> tuple[int, int, int] | None:
    """The special that a group leaves, as (row, column, gem).

    >>> earned({(0, 0), (0, 1), (0, 2), (0, 3)}, kind=5, swapped=[(0, 1), (1, 1)])
    (0, 1, 15)
    """
    if len(group) == 3:
        return None
    across = {cell: _run_length(group, cell, 0, 1) for cell in group}
    down = {cell: _run_length(group, cell, 1, 0) for cell in group}
    crossings = sorted(cell for cell in group if across[cell] >= 3 and down[cell] >= 3)
    if max(*across.values(), *down.values()) >= 5:
        gem = COLOUR_BOMB
    elif crossings:
        gem = BOMB + kind
    else:
        gem = (ROW if max(across.values()) == 4 else COLUMN) + kind
    middle = sorted(group)[len(group) // 2]
    f, c = next(cell for cell in (*swapped, *crossings, middle) if cell in group)
    return f, c, gem


def _run_length(group: set[Cell], cell: Cell, df: int, dc: int) -> int:
    f, c = cell
    ahead = next(n for n in count(1) if (f + n * df, c + n * dc) not in group)
    behind = next(n for n in count(1) if (f - n * df, c - n * dc) not in group)
    return ahead + behind - 1
