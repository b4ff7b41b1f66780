"""Counts what the rules of revision need to know of a pupil's answers."""

from dataclasses import dataclass

STREAK = 3  # right answers in a row earn a bonus


@dataclass(frozen=True)
class Progress:
    """
    >>> Progress().after(right=True).after(right=True).after(right=False)
    Progress(right=2, streak=0, misses=1, longest_streak=2)
    """

    right: int = 0
    streak: int = 0
    misses: int = 0  # in a row
    longest_streak: int = 0

    def after(self, right: bool) -> "Progress":
        streak, misses = (self.streak + 1, 0) if right else (0, self.misses + 1)
        return Progress(self.right + right, streak, misses, max(self.longest_streak, streak))

    @property
    def earns_a_bonus(self) -> bool:
        return self.streak > 0 and self.streak % STREAK == 0
