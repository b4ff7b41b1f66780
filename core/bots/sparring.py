"""One bot's duels against rivals of our own, all in step.

A league has to ask a bot about whatever any rival might do. Here the rivals are known, so it is
asked a fifth as much, which matters when a whole class shares the Wi-Fi.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from core.bots import league
from core.bots.contests import DUEL, Question
from core.bots.league import LAST, RULES, Player
from core.snakes.duel.rules import Dice


class Bout(NamedTuple):
    """One game, as the bot sees it."""

    rival: Player
    seed: str
    turn: int = 0
    mine: int = RULES.start
    theirs: int = RULES.start

    @property
    def is_over(self) -> bool:
        return LAST in (self.mine, self.theirs)

    @property
    def dice(self) -> Dice:
        return league.dice_at(self.seed, self.turn)

    def after(self, choice: int) -> "Bout":
        theirs, mine = league.after(self.mine, self.theirs, self.dice, choice)
        return Bout(self.rival, self.seed, self.turn + 1, mine, theirs).after_the_rival()

    def after_the_rival(self) -> "Bout":
        if self.is_over:
            return self
        choice = self.rival(self.theirs, self.mine, self.dice)
        mine, theirs = league.after(self.theirs, self.mine, self.dice, choice)
        return Bout(self.rival, self.seed, self.turn + 1, mine, theirs)


@dataclass(frozen=True)
class Bouts:
    """For each rival, two games on each deal: the bot starts one, and the rival the other."""

    against: tuple[tuple[Bout, ...], ...]

    @classmethod
    def start(cls, rivals: Iterable[Player], seeds: Sequence[str]) -> Self:
        openings = ([Bout(rival, seed) for seed in seeds] for rival in rivals)
        return cls(
            tuple(
                tuple(bout for it in each for bout in (it, it.after_the_rival()))
                for each in openings
            )
        )

    @property
    def is_over(self) -> bool:
        return not self._positions

    @property
    def questions(self) -> list[Question]:
        return [DUEL.question_at(*position) for position in self._positions]

    def after(self, choices: Sequence[int]) -> Self:
        chosen = dict(zip(self._positions, choices, strict=True))

        def moved(bout: Bout) -> Bout:
            return bout if bout.is_over else bout.after(chosen[bout.mine, bout.theirs, bout.dice])

        return type(self)(tuple(tuple(map(moved, bouts)) for bouts in self.against))

    def wins(self, rival: int) -> list[int]:
        """Count the bot's wins on each deal, against the rival with this index."""
        won = [bout.mine == LAST for bout in self.against[rival]]
        return [first + second for first, second in zip(won[::2], won[1::2], strict=True)]

    @cached_property
    def _positions(self) -> list[tuple[int, int, Dice]]:
        going = (bout for bouts in self.against for bout in bouts if not bout.is_over)
        return sorted({(bout.mine, bout.theirs, bout.dice) for bout in going})
