"""Everything that the odds panel says about a board."""

from dataclasses import dataclass, replace
from functools import lru_cache

from core.snakes import Rules, analyse
from core.snakes.boards import Board
from core.snakes.simulation import simulate
from webapp.games.snakes.odds import charts
from webapp.server import slow

GAMES = 1000


@dataclass(frozen=True)
class BoardOdds:
    rules: Rules
    mean: float
    fewest: int
    route: list[int]  # every square of the shortest game
    rolls: list[int]  # and the rolls that make it
    # The rest is left out for a board that would take too long to play.
    median: int | None = None
    first_wins: float = 0
    visits: tuple[tuple[int, float], ...] = ()
    effects: tuple[tuple[int, int, float | None], ...] = ()  # start, end, rolls added
    exact: tuple[float, ...] = ()
    games: tuple[int, ...] = ()  # the rolls that each simulated game took

    @property
    def chart(self) -> charts.Lengths:
        return charts.lengths(self.exact, self.mean, self.games)


@lru_cache(maxsize=16)
def report(board: Board, rules: Rules) -> BoardOdds:
    return slow.run(_work_out, board, rules)


def with_simulation(board: Board, rules: Rules, seed: str) -> BoardOdds:
    exact = report(board, rules)
    if exact.median is None:
        return exact
    return replace(exact, games=tuple(slow.run(simulate, board, rules, GAMES, seed)))


def _work_out(board: Board, rules: Rules) -> BoardOdds:
    odds = analyse(board.tauler(), rules)
    route = [rules.start, *(square for _, *ends in odds.route for square in dict.fromkeys(ends))]
    short = BoardOdds(
        rules, odds.mean_rolls, odds.min_rolls, route, [roll for roll, *_ in odds.route]
    )
    if odds.too_long:
        return short
    effects = [(start, end, odds.effects[start]) for start, end in board.jumps]
    return replace(
        short,
        median=odds.median_rolls,
        first_wins=odds.win_chances([rules.start] * 2)[0],
        visits=tuple(odds.visits.items()),
        effects=tuple(sorted(effects, key=lambda effect: effect[2] or 0)),
        exact=tuple(odds.lengths),
    )
