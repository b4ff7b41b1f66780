"""How a pupil's revision is going, and who earns the awards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

STREAK = 3  # right answers in a row earn a bonus
ENOUGH = 5  # first tries, for accuracy to mean something


@dataclass(frozen=True)
class Progress:
    right: int = 0
    streak: int = 0
    misses: int = 0  # in a row
    longest_streak: int = 0
    put_right: int = 0  # mistakes
    first_tries: int = 0
    right_at_first: int = 0

    def after(self, right: bool, first_try: bool, came_back: bool) -> "Progress":
        streak = self.streak + 1 if right else 0
        return Progress(
            self.right + right,
            streak,
            0 if right else self.misses + 1,
            max(self.longest_streak, streak),
            self.put_right + (right and came_back),
            self.first_tries + first_try,
            self.right_at_first + (right and first_try),
        )

    @property
    def earns_a_bonus(self) -> bool:
        return self.streak > 0 and self.streak % STREAK == 0

    @property
    def accuracy(self) -> int:
        """Return the percentage of questions that were right at the first try."""
        return round(100 * self.right_at_first / max(1, self.first_tries))


Merit = Literal["accuracy", "streak", "put right"]


class Award(NamedTuple):
    merit: Merit
    figure: int
    sides: tuple[str, ...]


def awards(by_side: Mapping[str, Progress]) -> list[Award]:
    """Return the awards and their winners. One that nobody has done anything for isn't given.

    >>> awards({"blau": Progress(longest_streak=4), "verd": Progress(longest_streak=2)})
    [Award(merit='streak', figure=4, sides=('blau',))]
    """
    enough = min(ENOUGH, max((each.first_tries for each in by_side.values()), default=0))
    measures: dict[Merit, Callable[[Progress], int]] = {
        "accuracy": lambda each: each.accuracy if each.first_tries >= enough else 0,
        "streak": lambda each: each.longest_streak,
        "put right": lambda each: each.put_right,
    }
    given = []
    for merit, measure in measures.items():
        if best := max(map(measure, by_side.values()), default=0):
            winners = tuple(side for side, each in by_side.items() if measure(each) == best)
            given.append(Award(merit, best, winners))
    return given
