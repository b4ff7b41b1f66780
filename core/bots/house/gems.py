"""Ways to choose a swap, with the arguments of `tria_jugada`. The lowest swap wins a tie."""

from heapq import nlargest
from typing import NamedTuple

from core.bots.contests import GEMS
from core.chance import Chance
from core.gems.events import Cleared
from core.gems.grid import Cell, Rows, swapped
from core.gems.specials import BOMB, COLOUR_BOMB, COLUMN, ROW, power_of
from core.gems.swaps import swaps_in
from core.gems.waves import foresee, wave_on

Swap = tuple[Cell, Cell]

SPECIALS = GEMS.setup.specials

# The octopus's figures, in points. They were tuned by playing, on other deals than the ladder's.
WORTH = {ROW: 50, COLUMN: 50, BOMB: 60, COLOUR_BOMB: 170}  # of a special that is still to be fired
DEPTH = 3  # of each row further down, since a low swap stirs more gems
LATER = 0.7  # of each point of the next move, which new gems may spoil
CANDIDATES = 6  # swaps that it looks beyond


class Outcome(NamedTuple):
    """All that a swap is sure to do. The cells where new gems will come in are 0."""

    points: int
    rows: Rows


def fly(rows: Rows, swaps: list[Swap]) -> Swap:
    return Chance(repr(rows)).choice(swaps)


def mole(rows: Rows, swaps: list[Swap]) -> Swap:
    return swaps[-1]


def magpie(rows: Rows, swaps: list[Swap]) -> Swap:
    return max(reversed(swaps), key=lambda swap: foresee(rows, swap[0], swap[1], SPECIALS).points)


def otter(rows: Rows, swaps: list[Swap]) -> Swap:
    return max(reversed(swaps), key=lambda swap: outcome_of(rows, swap).points)


def octopus(rows: Rows, swaps: list[Swap]) -> Swap:
    def with_the_next(swap: Swap) -> float:
        points, after = outcome_of(rows, swap)
        kept = _specials_on(after)
        best_next = max((_worth(after, it) for it in swaps_in(after)), default=kept)
        return points + DEPTH * swap[1][0] + LATER * best_next + (1 - LATER) * kept

    best_now = nlargest(CANDIDATES, reversed(swaps), key=lambda swap: _worth(rows, swap))
    return max(best_now, key=with_the_next)


def outcome_of(rows: Rows, swap: Swap) -> Outcome:
    """Follow a swap's cascade, as far as the gems on the board go.

    >>> outcome_of([[2, 5, 4], [1, 1, 3], [4, 2, 1]], ((1, 2), (2, 2)))
    Outcome(points=30, rows=[[0, 0, 0], [2, 5, 4], [4, 2, 3]])
    """
    wave: Cleared | None = foresee(rows, *swap, SPECIALS)
    points, rows = 0, swapped(rows, *swap)
    while wave:
        points += wave.points
        for f, c, _ in wave.gems:
            rows[f][c] = 0
        for f, c, special in wave.made:
            rows[f][c] = special
        columns = (sorted(column, key=bool) for column in zip(*rows, strict=True))  # gaps go up
        rows = [list(row) for row in zip(*columns, strict=True)]
        wave = wave_on(rows, wave.wave + 1, SPECIALS, obstructed=False)
    return Outcome(points, rows)


def _worth(rows: Rows, swap: Swap) -> float:
    points, after = outcome_of(rows, swap)
    return points + DEPTH * swap[1][0] + _specials_on(after)


def _specials_on(rows: Rows) -> int:
    return sum(WORTH[power_of(gem)] for row in rows for gem in row if gem > ROW)
