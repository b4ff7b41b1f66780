"""Makes up a good-looking board whose game lasts about as long as asked.

A layout says where the lines go. With most of them ladders the game is short, with most of them
snakes it is long, and a binary search finds the mix between. If none fits, try another layout.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice
from math import ceil, floor
from typing import NamedTuple

from core.chance import Chance
from core.game import Refused
from core.snakes.boards import SQUARES, Board
from core.snakes.graph import Graph
from core.snakes.layout import Line, lines
from core.snakes.rules import Rules

TOLERANCE = 0.0999  # within 10%, with room for rounding
CLOSE = 0.04  # near enough to stop looking
LONGEST = 1_000  # rolls, on average
EFFORT = 26_000  # squares analysed for a stock: counted, not timed, so a seed gives one board
GOLDEN = 0.618033988749895


class Trial(NamedTuple):
    board: Board
    mean: float  # infinite if the board is unplayable

    def error(self, wanted: float) -> float:
        return abs(self.mean - wanted) / wanted

    @property
    def serves(self) -> tuple[float, float]:
        """The lowest and highest requests that this board is good for."""
        return self.mean / (1 + TOLERANCE), self.mean / (1 - TOLERANCE)


Wanted = Callable[[float, float], bool]  # is it worth looking between these two means?


def generate(squares: int, columns: int, mean_rolls: float, rules: Rules, seed: str) -> Board:
    """A playable board whose exact mean is within 10% of `mean_rolls`, or else `Refused`."""
    if squares not in SQUARES or columns < 1:
        raise Refused(
            "A board needs %(least)s to %(most)s squares, and at least one column.",
            least=SQUARES[0],
            most=SQUARES[-1],
        )
    blank = Board(squares, columns, ())
    stock = _stock(blank, replace(rules, six_again=False, capture=False))
    low, high = stock[0].serves[0], stock[-1].serves[1]
    if not low <= mean_rolls <= high:
        least, most = _rounded_inwards(low, high)
        raise Refused(
            "With this size and these rules, ask for a game of %(least)s to %(most)s rolls.",
            least=least,
            most=most,
        )
    fresh = []
    for trial in _trials(blank, rules, Chance(seed), EFFORT // 2, lambda a, b: a < mean_rolls < b):
        if trial.error(mean_rolls) <= CLOSE:
            return trial.board
        if trial.error(mean_rolls) <= TOLERANCE:
            fresh.append(trial)
    return min(fresh or stock, key=lambda trial: trial.error(mean_rolls)).board


@lru_cache(maxsize=16)
def _stock(blank: Board, rules: Rules) -> list[Trial]:
    """Boards by rising mean, with no request between the first and the last left unserved.

    They depend on no seed, so the range that a refusal gives is a promise: a search that has
    no luck falls back on one of them.
    """
    found: list[Trial] = []

    def has_gap(low: float, high: float) -> bool:
        near = [trial for trial in found if low <= trial.mean <= min(high, LONGEST)]
        return low < LONGEST and (high > LONGEST or len(_runs(near)) > 1)

    for trial in _trials(blank, rules, Chance("stock"), EFFORT, has_gap):
        if trial.mean <= LONGEST:
            found.append(trial)
    runs = _runs(found) or [[_trial(blank, rules)]]
    return max(runs, key=lambda run: run[-1].mean / run[0].mean)


def _runs(trials: list[Trial]) -> list[list[Trial]]:
    """The trials by rising mean, split wherever some request would be served by none."""
    runs: list[list[Trial]] = []
    for trial in sorted(trials, key=lambda trial: trial.mean):
        if not runs or runs[-1][-1].serves[1] < trial.serves[0]:
            runs.append([])
        runs[-1].append(trial)
    return runs


def _trials(
    blank: Board, rules: Rules, chance: Chance, effort: int, wanted: Wanted
) -> Iterator[Trial]:
    """Boards from one layout after another, until the effort is spent."""
    most = effort // (blank.squares + 60 + 4 * rules.die)  # a trial costs this many squares
    layouts = (lines(blank, chance) for _ in range(most))
    mixes = (_mixes(blank, _mixed(layout, chance), rules, wanted) for layout in layouts if layout)
    return islice((trial for mix in mixes for trial in mix), most)


def _mixed(layout: list[Line], chance: Chance) -> list[Line]:
    """An order in which the first few, however many, are spread all over the board."""
    turn = chance.roll(1000) / 1000
    return [layout[i] for i in sorted(range(len(layout)), key=lambda i: (turn + i * GOLDEN) % 1)]


def _mixes(blank: Board, layout: list[Line], rules: Rules, wanted: Wanted) -> Iterator[Trial]:
    """The layout with few snakes, with few ladders, and halfway between while that is wanted."""

    @cache
    def with_snakes(count: int) -> Trial:
        snakes = [(high, low) for low, high in layout[:count]]
        return _trial(replace(blank, jumps=tuple(sorted(snakes + layout[count:]))), rules)

    fewest = max(len(layout) // 5, 1) if len(layout) > 1 else 0
    spans = [(fewest, len(layout) - fewest)]
    yield from map(with_snakes, sorted(set(spans[0])))
    for few, many in spans:
        if many - few > 1 and wanted(with_snakes(few).mean, with_snakes(many).mean):
            middle = (few + many) // 2
            yield with_snakes(middle)
            spans += [(few, middle), (middle, many)]


def _trial(board: Board, rules: Rules) -> Trial:
    from core.snakes.chain import quick_mean  # it loads NumPy, which a game can do without

    return Trial(board, quick_mean(Graph(board.squares, dict(board.jumps), rules)))


def _rounded_inwards(low: float, high: float) -> tuple[float, float]:
    """Whole numbers, unless there are none between the two."""
    if ceil(low) <= floor(high):
        return ceil(low), floor(high)
    return ceil(low * 10) / 10, floor(high * 10) / 10
