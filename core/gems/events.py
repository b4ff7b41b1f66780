"""What can happen in a move of match-3.

Applied in order, events turn one board, and its frost, into the next. A move's come as:

    Swapped, [Charged], (Cleared, Fell)...
    [Finale, Charged, (Cleared, Fell)...]     if it wins a level with moves to spare
    [Shuffled or Stuck]
"""

from dataclasses import dataclass

from core.game import Event
from core.gems.blasts import Blast
from core.gems.grid import Cell


@dataclass(frozen=True)
class Swapped(Event):
    p: Cell
    q: Cell


@dataclass(frozen=True)
class Charged(Event):
    """A colour bomb, a bonus or a finale turned these gems into specials."""

    gems: tuple[tuple[int, int, int], ...]  # (row, column, gem)


@dataclass(frozen=True)
class Cleared(Event):
    """One wave, which all happens at once. It has no gems if it only takes a key away."""

    wave: int
    gems: tuple[tuple[int, int, int], ...]  # (row, column, gem)
    points: int
    blasts: tuple[Blast, ...] = ()  # in the order that they went off
    made: tuple[tuple[int, int, int], ...] = ()  # specials, on cells that were just cleared
    stones: tuple[tuple[int, int, int], ...] = ()  # (row, column, 51 if cracked or 0 if gone)
    keys: tuple[Cell, ...] = ()  # that had reached the bottom, and leave their cells empty
    frost: tuple[tuple[int, int, int], ...] = ()  # (row, column, layers left)


@dataclass(frozen=True)
class Fell(Event):
    """Pieces dropped into the empty cells, the lowest first, and new gems came in at the top.

    Both pass through holes.
    """

    falls: tuple[tuple[int, int, int], ...]  # (column, from row, to row)
    new: tuple[tuple[int, int, int], ...]  # (row, column, gem)


@dataclass(frozen=True)
class Finale(Event):
    """The level is won, and its spare moves become line gems that fire. Waves count from 1 anew."""

    moves: int  # all that were spare, though only so many become gems


@dataclass(frozen=True)
class Shuffled(Event):
    rows: tuple[tuple[int, ...], ...]  # the whole board; the obstacles are where they were


@dataclass(frozen=True)
class Stuck(Event):
    """The obstacles leave no room for a swap, however the gems lie, so the game has ended."""
