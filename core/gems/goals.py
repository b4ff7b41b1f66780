"""What a level asks for, and how a wave counts towards it."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from core.gems.events import Cleared
from core.gems.specials import BOMB, COLOUR_BOMB, COLUMN, ROW, kind_of, power_of

MADE = {ROW: "line", COLUMN: "line", BOMB: "bomb", COLOUR_BOMB: "colour-bomb"}
LEVELS_IN_A_WORLD = 12
# In a race: for meeting the goals, and for each move that is then spare.
PRIZE, PRIZE_PER_MOVE = 10_000, 1_000

Lesson = Literal["line", "bomb", "colour-bomb", "holes", "frost", "stones", "keys"]


@dataclass(frozen=True)
class Goal:
    """A number of something to reach. `what` is one of:

    "points"
    "gem-1" to "gem-7"              gems of that kind, cleared
    "line", "bomb", "colour-bomb"   specials of any kind, made
    "frost"                         layers taken off, so thick frost counts twice
    "stones"                        stones that are gone, not those only cracked
    "keys"                          keys brought to the bottom
    """

    what: str
    target: int


@dataclass(frozen=True)
class Level:
    """It is won as soon as every goal is met. Moves to spare earn more stars."""

    number: int
    goals: tuple[Goal, ...]
    spare: tuple[int, int]  # the moves to have left for a second star, and for a third
    opening: tuple[str, ...] = ()  # its pieces, as `core.gems.drawing` reads them
    frost: tuple[str, ...] = ()  # likewise, if it has any
    name: str = ""  # its idea, in English; show it translated. Older stored games have none
    teaches: Lesson | None = None  # what it is the first level to bring in
    prize: int = 0  # in a race. Older stored games have none, so their places stay as they were

    @property
    def world(self) -> int:
        """From 1."""
        return (self.number - 1) // LEVELS_IN_A_WORLD + 1


def tally(wave: Cleared) -> Counter[str]:
    """
    >>> tally(Cleared(1, ((0, 0, 2), (0, 1, 2), (0, 2, 12), (0, 3, 2)), 40, made=((0, 1, 12),)))
    Counter({'points': 40, 'gem-2': 4, 'line': 1})
    """
    counts = Counter(f"gem-{kind_of(gem)}" for _, _, gem in wave.gems if gem != COLOUR_BOMB)
    counts.update(MADE[power_of(gem)] for _, _, gem in wave.made)
    counts["points"] = wave.points
    counts["frost"] = len(wave.frost)
    counts["stones"] = sum(not left for _, _, left in wave.stones)
    counts["keys"] = len(wave.keys)
    return +counts  # without the zeros
