"""One game played by bots, under the ordinary rules. Its seed and choices are its record."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Self

from core.bots.contests import Contest, Question, S
from core.chance import Chance
from core.game import Move, Played
from core.turns import Turns


@dataclass(frozen=True)
class Match(Generic[S]):
    """
    >>> from core.bots.contests import DUEL
    >>> match = Match.start(DUEL, "seed")
    >>> match.side, match.question[2:]
    ('blau', (1, 1, (3, 5)))
    >>> match.after(1).played.calls
    (("p.mou_fitxa('blau', 5)", "p.mou_fitxa('vermell', 3)"),)
    """

    contest: Contest[S]
    seed: str
    played: Played[S]  # the latest step: its state, its events and its calls
    choices: tuple[int, ...] = ()

    @classmethod
    def start(cls, contest: Contest[S], seed: str) -> Self:
        turns = Turns.first(list(contest.sides))
        return cls(contest, seed, contest.setup.start(turns, Chance(seed, 0)))

    @property
    def state(self) -> S:
        return self.played.state

    @property
    def is_over(self) -> bool:
        return self.state.turns.over

    @property
    def side(self) -> str:
        """The side whose turn it is."""
        return self.state.turns.waiting[0]

    @property
    def question(self) -> Question:
        return self.contest.question(self.state)

    def move(self, choice: int) -> Move:
        return self.contest.move(self.contest.options(self.question)[choice])

    def after(self, choice: int) -> Self:
        choices = (*self.choices, choice)
        played = self.state.play(self.side, self.move(choice), Chance(self.seed, len(choices)))
        return type(self)(self.contest, self.seed, played, choices)

    def played_out(self, *players: Callable[..., object]) -> Self:
        """Play on to the end, with a function of our own for each side, in the sides' order."""
        match = self
        while not match.is_over:
            question, player = match.question, players[self.contest.sides.index(match.side)]
            match = match.after(self.contest.options(question).index(player(*question)))
        return match


def replay(contest: Contest[S], seed: str, choices: Iterable[int]) -> list[Match[S]]:
    """Return a game as it was at its start, and after each move."""
    steps = [Match.start(contest, seed)]
    for choice in choices:
        steps.append(steps[-1].after(choice))
    return steps
