"""A heat of a tournament: its secret deals, the results so far, and the standings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt
from statistics import fmean, stdev
from typing import Any, ClassVar, NamedTuple, Self

from core.bots import league
from core.bots.contests import DUEL, GEMS, Contest
from core.bots.league import Branches
from core.bots.matches import Match, replay
from core.bots.runs import BETWEEN_GAMES, Boards, Run, Trouble
from core.chance import Chance

Records = Mapping[int, bytes]  # each entrant's choices, from which any of its games is replayed
Yardsticks = Sequence[Callable[..., object]]  # bots that are the same in every heat


@dataclass(frozen=True)
class Result:
    entrant: int
    # On each deal: its points or, in a duel, the percentage that it wins against the yardsticks.
    scores: tuple[int, ...]
    totals: tuple[int, ...] = ()  # in gems, its points on all the deals after each move
    wins: tuple[int, ...] = ()  # in a duel, against each of the results before this one
    trouble: Trouble | None = None

    @property
    def strength(self) -> float:
        """A figure that doesn't depend on the other entrants, so two heats' can be compared."""
        return fmean(self.scores)

    @property
    def margin(self) -> float:
        """How far luck may have moved `strength`, 19 times in 20."""
        return 2 * stdev(self.scores) / sqrt(len(self.scores))


@dataclass(frozen=True)
class BotGame:
    deal: int
    entrants: tuple[int, ...]  # in the order of the contest's sides
    choices: tuple[int, ...]
    score: int  # its points or, in a duel, the lead in squares of whoever started

    @property
    def winner(self) -> int:
        return self.entrants[self.score < 0]


class Standing(NamedTuple):
    place: int  # which equal scores share. A pacer has 0
    entrant: int
    score: float  # its mean points or, in a duel, the percentage of its games that it has won


@dataclass(frozen=True)
class Heat(ABC):
    """Its entrants are numbers. Their results come in any order, and end in the same standings."""

    contest: ClassVar[Contest[Any]]
    deals: ClassVar[int]

    seed: str
    size: int  # how many entrants it has
    results: tuple[Result, ...] = ()
    final: tuple[BotGame, ...] = ()
    pacers: int = 0  # how many of the first entrants only set the pace, and take no place

    @abstractmethod
    def begin(self) -> Run[Any]:
        """Return any entrant's run, before its first move."""

    @abstractmethod
    def after(self, entrant: int, run: Run[Any], records: Records, yardsticks: Yardsticks) -> Self:
        """Add a finished run's result. `records` has those of the earlier results, and its own."""

    @abstractmethod
    def best_and_worst(self, entrant: int, records: Records) -> tuple[BotGame, BotGame]: ...

    @abstractmethod
    def _scores(self) -> dict[int, float]: ...

    @property
    def is_over(self) -> bool:
        return len(self.results) == self.size

    @property
    def waiting(self) -> list[int]:
        return [entrant for entrant in range(self.size) if not self.result_of(entrant)]

    def result_of(self, entrant: int) -> Result | None:
        return next((it for it in self.results if it.entrant == entrant), None)

    @cached_property
    def table(self) -> list[Standing]:
        """The places so far, the best first. Equals are listed in an order drawn by lot."""
        scores = {it: score for it, score in self._scores().items() if it >= self.pacers}
        drawn = [it for it in Chance(self.seed, "lots").shuffled(range(self.size)) if it in scores]
        return [
            Standing(1 + sum(other > scores[it] for other in scores.values()), it, scores[it])
            for it in sorted(drawn, key=lambda it: -scores[it])
        ]

    @cached_property
    def pace(self) -> list[Standing]:
        """The pacers' scores so far."""
        return [Standing(0, it, score) for it, score in self._scores().items() if it < self.pacers]

    @property
    def standings(self) -> list[Standing]:
        """The table, with its first two places as a final has decided them."""
        if not self.final:
            return self.table
        first, second = sorted(self.table[:2], key=lambda it: it.entrant != self.final[-1].winner)
        rest = (it._replace(place=max(3, it.place)) for it in self.table[2:])
        return [first._replace(place=1), second._replace(place=2), *rest]

    def steps(self, game: BotGame) -> list[Match[Any]]:
        return replay(self.contest, self._seed_of(game.deal), game.choices)

    def _seed_of(self, deal: int) -> str:
        return f"{self.seed}:{deal}"


@dataclass(frozen=True)
class GemsHeat(Heat):
    contest = GEMS
    deals = 30

    def begin(self) -> Run[Boards]:
        return Run(GEMS, Boards.start([self._seed_of(deal) for deal in range(self.deals)]))

    def after(self, entrant: int, run: Run[Any], records: Records, yardsticks: Yardsticks) -> Self:
        scores = tuple(match.state.record() for match in run.games.matches)
        result = Result(entrant, scores, totals=run.games.totals, trouble=run.trouble)
        return replace(self, results=(*self.results, result))

    def games(self, entrant: int, records: Records) -> list[BotGame]:
        """List an entrant's game on each deal."""
        [scores] = (it.scores for it in self.results if it.entrant == entrant)
        played = enumerate(records[entrant].split(BETWEEN_GAMES))
        return [BotGame(deal, (entrant,), tuple(each), scores[deal]) for deal, each in played]

    def best_and_worst(self, entrant: int, records: Records) -> tuple[BotGame, BotGame]:
        games = sorted(self.games(entrant, records), key=lambda game: game.score)
        return games[-1], games[0]

    def _scores(self) -> dict[int, float]:
        return {result.entrant: result.strength for result in self.results}


@dataclass(frozen=True)
class DuelHeat(Heat):
    """Each pair plays every deal from both sides, and then the best two play a final.

    The final has deals of its own. It goes to the first with three wins, and the league's leader
    begins with one, so that luck seldom undoes the league.
    """

    contest = DUEL
    deals = 30
    final_deals: ClassVar[int] = 2
    wins_needed: ClassVar[int] = 3

    def begin(self) -> Run[Branches]:
        deals = range(self.deals + self.final_deals)
        return Run(DUEL, Branches.start([self._seed_of(deal) for deal in deals]))

    def after(self, entrant: int, run: Run[Any], records: Records, yardsticks: Yardsticks) -> Self:
        seeds = [self._seed_of(deal) for deal in range(self.deals)]
        player = league.player_of(records[entrant])
        rivals = (league.player_of(records[it.entrant]) for it in self.results)
        wins = tuple(sum(league.wins(seed, player, rival) for seed in seeds) for rival in rivals)
        fixed = [league.asking(choose) for choose in yardsticks]
        scores = (round(50 * fmean(league.wins(s, player, it) for it in fixed)) for s in seeds)
        result = Result(entrant, tuple(scores), wins=wins, trouble=run.trouble)
        heat = replace(self, results=(*self.results, result))
        return replace(heat, final=heat._final(records)) if heat.is_over else heat

    def game(self, deal: int, first: int, second: int, records: Records) -> BotGame:
        players = league.player_of(records[first]), league.player_of(records[second])
        return BotGame(deal, (first, second), *league.play(self._seed_of(deal), *players))

    def best_and_worst(self, entrant: int, records: Records) -> tuple[BotGame, BotGame]:
        """Return its widest win and its heaviest defeat against the best of the others."""
        rival = next((it.entrant for it in self.table if it.entrant != entrant), entrant)
        pairs = (entrant, rival), (rival, entrant)
        games = [self.game(deal, *pair, records) for deal in range(self.deals) for pair in pairs]
        games.sort(key=lambda game: game.score if game.entrants[0] == entrant else -game.score)
        return games[-1], games[0]

    def _scores(self) -> dict[int, float]:
        won, each = {result.entrant: 0 for result in self.results}, 2 * self.deals
        for result in self.results:
            for rival, wins in zip(self.results, result.wins, strict=False):
                won[result.entrant] += wins
                won[rival.entrant] += each - wins
        played = each * (len(self.results) - 1)
        return {entrant: 100 * wins / played if played else 50 for entrant, wins in won.items()}

    def _final(self, records: Records) -> tuple[BotGame, ...]:
        leader, second = (it.entrant for it in self.table[:2])
        games, won = list[BotGame](), {leader: 1, second: 0}
        while self.wins_needed not in won.values():
            deal, is_the_return = divmod(len(games), 2)
            pair = (leader, second) if is_the_return else (second, leader)
            games.append(self.game(self.deals + deal, *pair, records))
            won[games[-1].winner] += 1
        return tuple(games)


HEATS: dict[str, type[Heat]] = {it.contest.module: it for it in (GemsHeat, DuelHeat)}
