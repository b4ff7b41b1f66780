"""Chooses a swap as a careful person would: by what is on the board, and one wave ahead."""

from collections.abc import Mapping

from core.gems.goals import tally
from core.gems.grid import Cell, rows_of
from core.gems.swaps import legal_swaps
from core.gems.waves import foresee
from core.match3 import Match3

WORTH = {"points": 1, "line": 50, "bomb": 60, "colour-bomb": 150}
WORTH_OF_A_GOAL = 600  # shared among the things that it still needs


def best_swap(m: Match3, specials: bool, needed: Mapping[str, int]) -> tuple[Cell, Cell]:
    """It is given no seed, so it can't know the gems that haven't fallen."""
    rows = rows_of(m)

    def worth(swap: tuple[Cell, Cell]) -> float:
        counts = tally(foresee(rows, *swap, specials))
        progress = sum(min(1, counts[what] / left) for what, left in needed.items() if left)
        depth = swap[1][0]  # a low swap stirs more gems
        return (
            sum(counts[what] * WORTH[what] for what in WORTH) + progress * WORTH_OF_A_GOAL + depth
        )

    return max(legal_swaps(m), key=worth)
