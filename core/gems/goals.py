"""What a level asks for, and how a wave counts towards it."""

from collections import Counter
from dataclasses import dataclass

from core.gems.events import Cleared
from core.gems.specials import BOMB, COLOUR_BOMB, COLUMN, ROW, kind_of, power_of

MADE = {ROW: "line", COLUMN: "line", BOMB: "bomb", COLOUR_BOMB: "colour-bomb"}


@dataclass(frozen=True)
class Goal:
    what: str  # "points", a special to make ("line", "bomb", "colour-bomb"), or a kind: "gem-3"
    target: int


@dataclass(frozen=True)
class Level:
    """It is won as soon as every goal is met. Moves to spare earn more stars."""

    number: int
    goals: tuple[Goal, ...]
    spare: tuple[int, int]  # the moves to have left for a second star, and for a third
    opening: tuple[str, ...] = ()  # a board to start on in place of a deal, a digit to a gem


def tally(wave: Cleared) -> Counter[str]:
    """
    >>> tally(Cleared(1, ((0, 0, 2), (0, 1, 2), (0, 2, 12), (0, 3, 2)), 40, made=((0, 1, 12),)))
    Counter({'points': 40, 'gem-2': 4, 'line': 1})
    """
    counts = Counter(f"gem-{kind_of(gem)}" for _, _, gem in wave.gems if gem != COLOUR_BOMB)
    counts.update(MADE[power_of(gem)] for _, _, gem in wave.made)
    counts["points"] = wave.points
    return counts
