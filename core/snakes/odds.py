"""The exact odds of a board: how long a game takes, where it goes, and who wins."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil, log, log1p

import numpy as np

from core.snakes.boards import jumps_of
from core.snakes.chain import STRIDE, Chain, Floats
from core.snakes.graph import Graph, Hop
from core.snakes.races import Race
from core.snakes.rules import Rules
from core.taulers import TaulerSE

TOO_LONG = 5_000  # rolls, on average
COVERED = 0.995  # the share of games that `lengths` accounts for
MOST_LENGTHS = 32_768
MOST_LENGTHS_IF_TOO_LONG = 2_048
ROUNDING = 1e-12


def analyse(t: TaulerSE, rules: Rules) -> "Odds":
    """The odds of a board. `ValueError` if a token can get stuck on it for ever.

    >>> t = TaulerSE(9)
    >>> t.afegir_escala(4, 7)
    >>> t.afegir_serp(2, 8)
    >>> odds = analyse(t, Rules(start=0, finish="exact"))
    >>> round(odds.mean_rolls, 9), odds.median_rolls, odds.min_rolls
    (8.6, 6, 2)
    """
    return Odds(Graph(t.ncaselles, jumps_of(t), rules))


class Odds:
    """Each figure is worked out when it is first read. All of them ignore captures."""

    def __init__(self, graph: Graph) -> None:
        if graph.last <= graph.rules.start:
            raise ValueError(f"a game on {graph.last} square is over before it starts")
        if not graph.playable:
            square = max(graph.reachable & graph.dead)
            raise ValueError(f"a token on square {square} can never finish")
        self._graph = graph
        self._start = graph.rules.start

    @cached_property
    def mean_rolls(self) -> float:
        """How many rolls one token needs, on average. It stops growing at 1e100."""
        return float(self._rolls.means[self._start])

    @property
    def too_long(self) -> bool:
        """Nobody would finish such a game. `lengths` is cut short, and `effects` is empty."""
        return self.mean_rolls > TOO_LONG

    @cached_property
    def median_rolls(self) -> int:
        """Half the games take at most this many rolls. It may be an estimate if `too_long`."""
        lengths, unfinished = self._unfolded
        rolls = int(np.searchsorted(lengths.cumsum(), 0.5 - ROUNDING))
        if rolls < len(lengths):
            return rolls
        # So late in a game, each roll is as likely to end it as the one before.
        left = unfinished.sum()
        per_roll = left / (unfinished @ self._rolls.means)
        return rolls - 1 + ceil(log(0.5 / left) / log1p(-per_roll))

    @property
    def min_rolls(self) -> int:
        return len(self.route)

    @cached_property
    def route(self) -> tuple[Hop, ...]:
        """The shortest game, as (roll, square landed on, square after any jump)."""
        return self._graph.route()

    @cached_property
    def lengths(self) -> list[float]:
        """`lengths[k]` is the chance of taking exactly k rolls, up to the 99.5th percentile."""
        lengths, _ = self._unfolded
        shown = lengths[: np.searchsorted(lengths.cumsum(), COVERED) + 1].copy()
        shown[: self.min_rolls] = 0  # not even the chain's leak
        return list(shown.tolist())

    @cached_property
    def visits(self) -> dict[int, float]:
        """How many of a game's rolls land on each square, or end there, on average."""
        graph = self._graph
        visits = dict.fromkeys(range(self._start, graph.last + 1), 0.0)
        each_face = (self._rolls.stays[self._start] / graph.rules.die).tolist()
        for square in graph.reachable - {graph.last}:
            for landed, end in zip(graph.landings[square], graph.ends[square], strict=True):
                visits[end] += each_face[square]
                if landed is not None and landed != end:
                    visits[landed] += each_face[square]
        return visits

    @cached_property
    def effects(self) -> dict[int, float | None]:
        """The rolls that each snake or ladder adds to the mean, by the square where it starts.

        None if the board would be unplayable without it.
        """
        if self.too_long:
            return {}
        landings = np.array([[at or 0 for at in row] for row in self._graph.landings.values()])
        landings[list(self._graph.unsafe)] = 0
        return {
            start: self._effect(start, (landings == start).mean(axis=1))
            for start in self._graph.jumps
        }

    def win_chances(self, positions: Sequence[int]) -> list[float]:
        """Each token's chance of winning, when they take turns and the first moves next."""
        self._check(positions)
        return self._race_of_turns.in_turns(positions)

    def round_chances(self, to_move: Sequence[int], moved: Sequence[int]) -> list[float]:
        """Each token's chance of being a winner when all roll at once: `to_move`, then `moved`.

        All who finish in the same round win, so the chances may add up to more than 1.
        """
        self._check([*to_move, *moved])
        return self._race_of_rolls.at_once(to_move, moved)

    @cached_property
    def _rolls(self) -> Chain:
        return Chain.of_rolls(self._graph)

    @cached_property
    def _race_of_rolls(self) -> Race:
        return Race(self._rolls)

    @cached_property
    def _race_of_turns(self) -> Race:
        if self._graph.rules.six_again:
            return Race(Chain.of_turns(self._graph))
        return self._race_of_rolls

    @cached_property
    def _unfolded(self) -> tuple[Floats, Floats]:
        """The chance of each length of game, and of being on each square after all those rolls."""
        stride = self._rolls.stride
        unfinished = np.zeros(self._graph.last)
        unfinished[self._start] = 1
        lengths = [np.zeros(1)]
        for _ in range((MOST_LENGTHS_IF_TOO_LONG if self.too_long else MOST_LENGTHS) // STRIDE):
            lengths.append(unfinished @ stride.ending)
            unfinished = unfinished @ stride.leap
            if unfinished.sum() < 1 - COVERED:
                break
        return np.concatenate(lengths), unfinished

    def _effect(self, start: int, lands: Floats) -> float | None:
        """`lands[i]` is the chance that a roll from square i lands on the jump's start.

        Taking a jump away changes the matrix by one column times one row, so the new mean
        follows from the old inverse (the Sherman-Morrison formula).
        """
        graph, end = self._graph, self._graph.jumps[start]
        takes = np.append(self._rolls.stays @ lands, 0)  # how often it's taken, from each square
        means = np.append(self._rolls.means, 0)
        if takes[self._start] == 0:
            return 0.0
        if start in graph.unsafe:
            return None
        divisor = 1 + takes[end] - takes[start]
        if divisor > 1e-6 * (1 + takes[end]):
            return float(takes[self._start] * (means[end] - means[start]) / divisor)
        # Rounding can't tell zero, which means a trap, from nearly zero.
        without = graph.without(start)
        return self.mean_rolls - Odds(without).mean_rolls if without.playable else None

    def _check(self, positions: Sequence[int]) -> None:
        for square in positions:
            if not 0 <= square <= self._graph.last:
                raise ValueError(f"square {square} is not between 0 and {self._graph.last}")
            if square in self._graph.unsafe:
                raise ValueError(f"a token on square {square} can get stuck for ever")
