"""What can happen in a move of match-3. Applied in order, events turn one board into the next."""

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
    """A colour bomb, or a bonus, turned these gems into specials."""

    gems: tuple[tuple[int, int, int], ...]  # (row, column, gem)


@dataclass(frozen=True)
class Cleared(Event):
    wave: int
    gems: tuple[tuple[int, int, int], ...]  # (row, column, gem)
    points: int
    blasts: tuple[Blast, ...] = ()  # in the order that they went off
    made: tuple[tuple[int, int, int], ...] = ()  # specials, on cells that were just cleared


@dataclass(frozen=True)
class Fell(Event):
    """Gems dropped into the holes, the lowest first, and new ones came in at the top."""

    falls: tuple[tuple[int, int, int], ...]  # (column, from row, to row)
    new: tuple[tuple[int, int, int], ...]  # (row, column, gem)


@dataclass(frozen=True)
class Shuffled(Event):
    rows: tuple[tuple[int, ...], ...]
