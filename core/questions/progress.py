"""Counts a pupil's answers while they revise."""

from dataclasses import dataclass

STREAK = 3  # right answers in a row earn a bonus


@dataclass(frozen=True)
class Progress:
    """
    >>> Progress().after(right=True).after(right=True).after(right=False)
    Progress(right=2, streak=0, misses=1, longest_streak=2, first_tries=3, right_at_first=2)
    """

    right: int = 0
    streak: int = 0
    misses: int = 0  # in a row
    longest_streak: int = 0
    first_tries: int = 0  # these two tell the teacher how it is going, before there is a report
    right_at_first: int = 0

    def after(self, right: bool, first_try: bool = True) -> "Progress":
        streak, misses = (self.streak + 1, 0) if right else (0, self.misses + 1)
        longest = max(self.longest_streak, streak)
        firsts = self.first_tries + first_try, self.right_at_first + (right and first_try)
        return Progress(self.right + right, streak, misses, longest, *firsts)

    @property
    def earns_a_bonus(self) -> bool:
        return self.streak > 0 and self.streak % STREAK == 0
