"""Works out best play, as each side's exact chance of winning from every pair of squares.

Nobody can stall a duel for ever. A double moves both tokens and leaves no choice, and on a
playable board some run of doubles reaches the last square. So the chances have one solution.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from core.snakes.boards import Board
from core.snakes.chain import Floats
from core.snakes.duel.rules import Option
from core.snakes.graph import Graph
from core.snakes.rules import Rules

SETTLED = 1e-12  # a sweep that changes no chance by more than this is the last
MOST_SWEEPS = 200  # a safeguard: the slowest board that has been tried takes about 100
MIXED = 8  # sweeps


@dataclass(frozen=True, eq=False)
class Solution:
    """The chances when both sides play their best. Ask only about squares that can be reached."""

    places: dict[int, int]  # each square's row, and column, in the table
    table: Floats  # [mine, theirs]: the chance of the side that has just played

    def after(self, option: Option) -> float:
        """Return the chance of the side that plays this option."""
        return float(self.table[self.places[option.mine], self.places[option.theirs]])

    def before(self, mine: int, theirs: int) -> float:
        """Return the chance of the side that is about to roll."""
        return 1 - float(self.table[self.places[theirs], self.places[mine]])


def solve(board: Board, rules: Rules) -> Solution:
    """Solve a playable board by value iteration: improve every chance until none changes.

    >>> from core.snakes.boards import COURSE
    >>> round(solve(COURSE, Rules()).before(1, 1), 6)
    0.547307
    """
    graph = Graph(board.squares, dict(board.jumps), rules)
    squares = sorted(graph.reachable)
    places = {square: place for place, square in enumerate(squares)}
    ends = np.array([[places[end] for end in graph.ends[square]] for square in squares[:-1]])
    table = np.full((len(squares), len(squares)), 0.5)
    table[:, -1], table[-1, :] = 0, 1
    tables: deque[Floats] = deque(maxlen=MIXED)
    changes: deque[Floats] = deque(maxlen=MIXED)
    for _ in range(MOST_SWEEPS):
        tables.append(_swept(table, ends))
        changes.append((tables[-1] - table).ravel())
        if np.abs(changes[-1]).max() < SETTLED:
            break
        table = _mixed(np.array(tables), np.array(changes))
    table = tables[-1].clip(0, 1)
    table[:, -1], table[-1, :] = 0, 1  # exactly, which mixing doesn't keep
    return Solution(places, table)


def _swept(table: Floats, ends: NDArray[np.intp]) -> Floats:
    """Work out each chance from those a turn later, from the last square back to the first."""
    table = table.copy()
    for behind in reversed(range(len(ends))):
        own, ahead = ends[behind], ends[behind:].T
        table[behind:-1, behind] = 1 - _best(table[own].take(ahead, axis=1))
        table[behind, behind:-1] = 1 - _best(table.T[own].take(ahead, axis=1))
    return table


def _best(chances: Floats) -> Floats:
    """Average the better way to share two dice. `chances[i, j]` is one way, `[j, i]` the other."""
    return np.asarray(np.maximum(chances, chances.swapaxes(0, 1)).mean(axis=(0, 1)))


def _mixed(tables: Floats, changes: Floats) -> Floats:
    """Mix the latest tables so that their changes cancel out, which is Anderson's acceleration.

    On a board full of snakes, it takes a tenth of the sweeps.
    """
    overlaps = changes @ changes.T
    overlaps += np.diag(overlaps.diagonal()) * 1e-10  # or two equal changes would have no solution
    weights = np.linalg.solve(overlaps, np.ones(len(tables)))
    return np.tensordot(weights / weights.sum(), tables, axes=1)
