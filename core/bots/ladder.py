"""Measures a bot against each house bot, on deals that are always the same."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from statistics import fmean, pvariance
from typing import Any, ClassVar, Literal, NamedTuple, Self

from core.bots import league
from core.bots.answers import Answer
from core.bots.contests import DUEL, GEMS, Contest
from core.bots.house import HOUSE, HouseBot
from core.bots.house.points import POINTS
from core.bots.runs import Boards, Run
from core.bots.sparring import Bouts

SEEDS = tuple(f"ladder:{deal}" for deal in range(100))
USUAL_MOVES = 20  # in a game of gems, and of one side in a long duel

Verdict = Literal["beats", "too close", "loses"]


class Rung(NamedTuple):
    """How a bot has done against one house bot.

    >>> Rung(HOUSE["gems_bot"][0], (1,) * 6 + (0,) * 4).verdict
    'too close'
    >>> Rung(HOUSE["gems_bot"][0], (1,) * 60 + (0,) * 30).verdict
    'beats'
    """

    rival: HouseBot
    shares: tuple[float, ...] = ()  # of each deal's games that it won. A draw is half a win

    @property
    def share(self) -> float:
        return fmean(self.shares)

    @property
    def band(self) -> tuple[float, float]:
        """Where its share of endless games would be, 19 times in 20.

        Two wins and two defeats are added, so that a short run of luck doesn't look certain.
        """
        padded = (*self.shares, 1, 1, 0, 0)
        middle, margin = fmean(padded), 1.96 * sqrt(pvariance(padded) / len(padded))
        return max(0, middle - margin), min(1, middle + margin)

    @property
    def verdict(self) -> Verdict:
        low, high = self.band
        return "beats" if low > 0.5 else "loses" if high < 0.5 else "too close"


@dataclass(frozen=True)
class Climb(ABC):
    """One bot's way up the ladder. It plays its deals in step, with one job for each move."""

    contest: ClassVar[Contest[Any]]
    first: ClassVar[int]  # deals that are played before the rest, so that some results come early

    run: Run[Any]
    rungs: tuple[Rung, ...]

    @classmethod
    def start(cls) -> Self:
        rungs = tuple(map(Rung, HOUSE[cls.contest.module]))
        return cls(Run(cls.contest, cls._games(SEEDS[: cls.first])), rungs)

    @property
    def deals(self) -> int:
        """How many have been played out."""
        return len(self.rungs[0].shares)

    @property
    def progress(self) -> float:
        """Roughly what share of the climb has been played."""
        under_way = len(SEEDS) - self.deals if self.deals else self.first
        moves = self.run.move - (USUAL_MOVES if self.deals else 0)
        return min(1, (self.deals + under_way * moves / USUAL_MOVES) / len(SEEDS))

    @property
    def is_over(self) -> bool:
        return bool(self.run.games.is_over)

    def answered(self, answers: Sequence[Answer]) -> Self:
        """Play a move in every game. A bot that is stopped, or always fails, gets no more deals."""
        run = self.run.answered(answers)
        if not run.games.is_over:
            return replace(self, run=run)
        deals = range(self.deals, len(SEEDS) if self.deals else self.first)
        rungs = tuple(
            Rung(rival, (*shares, *self._shares(run, rival, deals))) for rival, shares in self.rungs
        )
        was_stopped = len(answers) < len(self.run.questions)
        always_fails = run.trouble and run.trouble.faults == run.asked
        if (rest := SEEDS[deals.stop :]) and not (was_stopped or always_fails):
            run = replace(run, games=self._games(rest))
        return replace(self, run=run, rungs=rungs)

    @staticmethod
    @abstractmethod
    def _games(seeds: Sequence[str]) -> Any: ...

    @staticmethod
    @abstractmethod
    def _shares(run: Run[Any], rival: HouseBot, deals: range) -> list[float]: ...


class GemsClimb(Climb):
    """Whoever scores more on a deal wins it. The house bots' points are known beforehand."""

    contest, first = GEMS, 20

    @staticmethod
    def _games(seeds: Sequence[str]) -> Boards:
        return Boards.start(seeds)

    @staticmethod
    def _shares(run: Run[Boards], rival: HouseBot, deals: range) -> list[float]:
        points = (match.state.record() for match in run.games.matches)
        pairs = zip(points, (POINTS[rival.key][deal] for deal in deals), strict=True)
        return [0.5 if own == theirs else float(own > theirs) for own, theirs in pairs]


class DuelClimb(Climb):
    """Each deal's dice are played from both sides."""

    contest, first = DUEL, len(SEEDS)

    @staticmethod
    def _games(seeds: Sequence[str]) -> Bouts:
        return Bouts.start((league.asking(rival.choose) for rival in HOUSE[DUEL.module]), seeds)

    @staticmethod
    def _shares(run: Run[Bouts], rival: HouseBot, deals: range) -> list[float]:
        return [wins / 2 for wins in run.games.wins(HOUSE[DUEL.module].index(rival))]


CLIMBS: dict[str, type[Climb]] = {it.contest.module: it for it in (GemsClimb, DuelClimb)}
