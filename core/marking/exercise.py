"""An exercise, as the small checks that it is marked by.

Every check has a question whose answer changes from board to board, so that a method which
always returns the same passes none. And each leans on as little else as it can, so that one
mistake fails few.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from core.chance import Chance
from core.marking.runner.trials import Case

BOARDS = 4  # for each check


class Check(NamedTuple):
    """Its lines have `{fields}`, which the exercise's deal fills in."""

    key: str  # stored with a pupil's progress
    method: str
    title: str
    hint: str
    set_up: tuple[str, ...]
    questions: tuple[str, ...]  # each makes a case, after the set-up


@dataclass(frozen=True, eq=False)
class Exercise:
    module: str
    name: str
    checks: tuple[Check, ...]
    deal: Callable[[Chance], Mapping[str, object]]
    needs_taulers: bool = False

    @cached_property
    def methods(self) -> dict[str, list[Check]]:
        names = dict.fromkeys(check.method for check in self.checks)
        return {name: [check for check in self.checks if check.method == name] for name in names}

    @cached_property
    def cases(self) -> dict[str, list[Case]]:
        """Return the cases of each check, by its key.

        They are the same every time, so the same code always gets the same mark.
        """
        return {check.key: self._cases_of(check) for check in self.checks}

    def where(self, check: Check) -> str:
        return self.name if check.method == self.name else f"{self.name}.{check.method}"

    def _cases_of(self, check: Check) -> list[Case]:
        deals = [self.deal(Chance(f"{self.module} {check.key}", n)) for n in range(BOARDS)]
        return [
            tuple(line.format_map(deal) for line in (*check.set_up, question))
            for deal in deals
            for question in check.questions
        ]


def between(chance: Chance, low: int, high: int) -> int:
    return low - 1 + chance.roll(high - low + 1)
