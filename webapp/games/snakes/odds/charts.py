"""The geometry of the charts, in SVG units. The templates draw them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from math import ceil
from typing import NamedTuple

WIDTH, HEIGHT = 400, 150  # of the area inside the axes
MOST_BARS = 80


class Tick(NamedTuple):
    at: float
    label: float


class HistogramBar(NamedTuple):
    first: int  # it counts the games of `first` to `last` rolls
    last: int
    exact: float  # percentages
    simulated: float
    x: float
    height: float


@dataclass(frozen=True)
class Lengths:
    curve: str
    bars: list[HistogramBar]
    bar_width: float
    mean_x: float
    x_ticks: list[Tick]
    y_ticks: list[Tick]  # percentages, for one roll count
    y_decimals: int


def lengths(exact: Sequence[float], mean: float, games: Sequence[int] = ()) -> Lengths:
    """`exact[k]` is the chance of taking k rolls, and `games` is the rolls that some took.

    A bar may cover several roll counts. Its height is then their mean, as in any histogram.
    """
    per_bar = ceil((len(exact) - 1) / MOST_BARS)
    firsts = range(1, len(exact) - per_bar + 1, per_bar)
    counts = Counter((rolls - 1) // per_bar for rolls in games)
    chances = [100 * sum(exact[first : first + per_bar]) for first in firsts]
    shares = [100 * counts[i] / max(1, len(games)) for i in range(len(firsts))]
    top, width = 1.1 * max(*chances, *shares), WIDTH / len(firsts)
    bars = [
        HistogramBar(first, first + per_bar - 1, chance, share, i * width, HEIGHT * share / top)
        for i, (first, chance, share) in enumerate(zip(firsts, chances, shares, strict=True))
    ]
    per_roll = width / per_bar
    thousandths = round_numbers(1000 * top / per_bar, 4)
    return Lengths(
        curve=line((bar.x + width / 2, HEIGHT * (1 - bar.exact / top)) for bar in bars),
        bars=bars,
        bar_width=width,
        mean_x=(mean - 0.5) * per_roll,
        x_ticks=[Tick((n - 0.5) * per_roll, n) for n in round_numbers(bars[-1].last)[1:]],
        y_ticks=[Tick(HEIGHT * (1 - n / 1000 * per_bar / top), n / 1000) for n in thousandths],
        y_decimals=sum(thousandths.step < power for power in (10, 100, 1000)),
    )


def swings(chances: Sequence[tuple[int, float]], steps: int) -> str:
    """One side's chance of winning, from (step, chance) pairs."""
    return line((WIDTH * step / max(1, steps), HEIGHT * (1 - chance)) for step, chance in chances)


def line(points: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def round_numbers(top: float, most: int = 8) -> range:
    """
    >>> list(round_numbers(57))
    [0, 10, 20, 30, 40, 50]
    """
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return range(0, int(top) + 1, next(step for step in steps if top / step <= most))
