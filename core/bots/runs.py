"""One bot's way through a heat. Its games go in step, so each move is one job for the worker."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from core.bots.answers import Answer, judge_all
from core.bots.contests import GEMS, Contest, Question
from core.bots.league import Branches
from core.bots.matches import Match
from core.bots.sparring import Bouts
from core.gems.game import GemsState
from core.marking.runner.guard import Crash

BETWEEN_GAMES = b"\xff"  # in a record, where each other byte is a choice


@dataclass(frozen=True)
class Boards:
    """One bot's games of gems, at the same move."""

    matches: tuple[Match[GemsState], ...]
    totals: tuple[int, ...] = ()  # the points of them all, after each move so far

    @classmethod
    def start(cls, seeds: Sequence[str]) -> Self:
        return cls(tuple(Match.start(GEMS, seed) for seed in seeds))

    @property
    def is_over(self) -> bool:
        return all(match.is_over for match in self.matches)

    @property
    def questions(self) -> list[Question]:
        return [match.question for match in self.matches if not match.is_over]

    def after(self, choices: Sequence[int]) -> Self:
        each = iter(choices)
        matches = tuple(it if it.is_over else it.after(next(each)) for it in self.matches)
        total = sum(match.state.record() for match in matches)
        return replace(self, matches=matches, totals=(*self.totals, total))

    @property
    def record(self) -> bytes:
        return BETWEEN_GAMES.join(bytes(match.choices) for match in self.matches)


G = TypeVar("G", Boards, Branches, Bouts)


@dataclass(frozen=True)
class Trouble:
    """What a bot's author is told: its first fault, and how often it had any."""

    fault: Crash
    call: str  # which repeats the fault
    faults: int = 0
    asked: int = 0
    source: str = ""  # of the fault's line, which its author may have changed since


@dataclass(frozen=True)
class Run(Generic[G]):
    contest: Contest[Any]
    games: G
    move: int = 0
    asked: int = 0
    trouble: Trouble | None = None

    @cached_property
    def questions(self) -> list[Question]:
        return self.games.questions

    def answered(self, answers: Sequence[Answer]) -> Self:
        """Play a move. If the answers end early, play the rest too, by the first legal moves."""
        run = self._judged(answers)
        while len(answers) < len(self.questions) and not run.games.is_over:
            run = run._judged([Answer(fault=answers[-1].fault)])
        return run

    def chosen_by(self, choose: Callable[..., object]) -> Self:
        """Play a move with a function of our own."""
        return self.answered([Answer(repr(choose(*question))) for question in self.questions])

    def _judged(self, answers: Sequence[Answer]) -> Self:
        verdicts = judge_all(self.contest, self.questions, answers)
        asked, trouble = self.asked + len(verdicts), self.trouble
        faulty = [(it.fault, q) for it, q in zip(verdicts, self.questions, strict=True) if it.fault]
        if faulty and not trouble:
            fault, question = faulty[0]
            trouble = Trouble(fault, f"{self.contest.function}{question!r}")
        if trouble:
            trouble = replace(trouble, faults=trouble.faults + len(faulty), asked=asked)
        games = self.games.after([verdict.choice for verdict in verdicts])
        return replace(self, games=games, move=self.move + 1, asked=asked, trouble=trouble)
