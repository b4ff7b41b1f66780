"""Remembers the latest boards' solutions, since the largest takes seconds to work out."""

from typing import TYPE_CHECKING

from core.snakes.boards import Board
from core.snakes.rules import Rules

if TYPE_CHECKING:
    from core.snakes.duel.solver import Solution

MOST = 32  # of up to 1.3 MB each

_latest: dict[tuple[Board, Rules], "Solution"] = {}


def known(board: Board, rules: Rules) -> "Solution | None":
    return _latest.get((board, rules))


def solution_of(board: Board, rules: Rules) -> "Solution":
    """Return a board's solution. That is slow, unless it is `known`."""
    from core.snakes.duel.solver import solve  # it loads NumPy, which other games can do without

    solution = _latest[board, rules] = known(board, rules) or solve(board, rules)
    for oldest in list(_latest)[:-MOST]:
        _latest.pop(oldest, None)
    return solution
