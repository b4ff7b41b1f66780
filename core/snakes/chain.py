"""A token's game as a Markov chain: the matrices, and what they say in the long run."""

from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Self

import numpy as np
from numpy.typing import NDArray

from core.snakes.graph import Graph

Floats = NDArray[np.float64]

# Every roll is given this chance of ending the game. No real game can tell, but some boards
# take more rolls than a float can hold, and their mean stops at 1e100 rather than overflow.
LEAK = 1e-100
STRIDE = 64  # steps worked out at a time: a power of two


@dataclass(frozen=True, eq=False)
class Chain:
    """One step takes square i to j with chance `moves[i, j]`, or finishes with `finish[i]`.

    Textbooks call `moves` Q. The last square has no row. Squares where a token could get stuck,
    which no token reaches on a playable board, finish at once, so that they spoil no sum.
    """

    moves: Floats
    finish: Floats

    @classmethod
    def of_rolls(cls, graph: Graph) -> Self:
        """The chain whose step is one roll."""
        table = _chances(graph, slice(None))
        return cls(table[:, :-1].copy(), table[:, -1] + LEAK)

    @classmethod
    def of_turns(cls, graph: Graph) -> Self:
        """The chain whose step is any number of highest faces, and then a lower one."""
        lower, highest = _chances(graph, slice(-1)), _chances(graph, slice(-1, None))
        runs = cls(highest[:, :-1], lower.sum(axis=1) + highest[:, -1]).stays
        return cls(runs @ lower[:, :-1], runs @ (lower[:, -1] + highest[:, -1]) + LEAK)

    @cached_property
    def stays(self) -> Floats:
        """`stays[i, j]`: how many steps a token that is on i can expect to take from j."""
        return _stays(self.moves, self.finish)

    @cached_property
    def means(self) -> Floats:
        """How many steps it takes to finish, on average, from each square."""
        return np.asarray(self.stays.sum(axis=1))

    @cached_property
    def stride(self) -> "Stride":
        ending, playing = self.finish[:, None], np.ones((len(self.finish), 1))
        leap = self.moves
        while ending.shape[1] < STRIDE:  # each time round, twice as many steps are known
            ending = np.hstack([ending, leap @ ending])
            playing = np.hstack([playing, leap @ playing])
            leap = leap @ leap
        return Stride(ending, playing, leap)


@dataclass(frozen=True, eq=False)
class Stride:
    """The next `STRIDE` steps from every square."""

    ending: Floats  # [i, k]: the chance of finishing with step k + 1
    playing: Floats  # [i, k]: the chance of needing step k + 1
    leap: Floats  # [i, j]: the chance of being on j after them all

    def next(self) -> "Stride":
        """The `STRIDE` steps that follow these, with the same leap."""
        return Stride(self.leap @ self.ending, self.leap @ self.playing, self.leap)


def quick_mean(graph: Graph) -> float:
    """The mean rolls by a general solver: several times faster, for trying many boards.

    Infinite if the board is unplayable, or so long that the solver can't be trusted.
    """
    if not graph.playable:
        return inf
    moves = Chain.of_rolls(graph).moves
    try:
        means = np.linalg.solve(np.eye(graph.last) - moves, np.ones(graph.last))
    except np.linalg.LinAlgError:
        return inf
    return float(means[graph.rules.start]) if np.abs(means).max() < 1e9 else inf


def _chances(graph: Graph, faces: slice) -> Floats:
    """`[i, j]`: the chance of rolling one of these faces, and so going from i to j."""
    ends = np.array(list(graph.ends.values()))
    ends[list(graph.unsafe)] = graph.last
    table = np.zeros((graph.last, graph.last + 1))
    for face in ends[:, faces].T:
        table[np.arange(graph.last), face] += 1 / graph.rules.die
    return table


def _stays(moves: Floats, leave: Floats) -> Floats:
    """The inverse of I - `moves`, where `leave` is what each row of `moves` lacks to add up to 1.

    A general solver subtracts, and on a board that takes 1e15 rolls nothing is left but rounding
    error. This only adds, multiplies and divides, so every entry keeps its digits. It solves
    the low squares, then the high ones as if a trip through the low ones were a single step.
    """
    if len(leave) == 1:
        return 1 / leave[:, None]
    half = len(leave) // 2
    low, high = slice(half), slice(half, None)
    up, down = moves[low, high], moves[high, low]
    among_low = _stays(moves[low, low], leave[low] + up.sum(axis=1))
    rises, dips = among_low @ up, down @ among_low
    stays = np.empty_like(moves)
    stays[high, high] = _stays(moves[high, high] + down @ rises, leave[high] + dips @ leave[low])
    stays[high, low] = stays[high, high] @ dips
    stays[low, high] = rises @ stays[high, high]
    stays[low, low] = among_low + rises @ stays[high, low]
    return stays
