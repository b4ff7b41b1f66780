"""Chooses a swap as a careful person would: by what is on the board, and one wave ahead."""

from collections.abc import Mapping

from core.gems.events import Cleared
from core.gems.goals import tally
from core.gems.grid import Cell, Rows, rows_of, swapped
from core.gems.obstacles import HOLE, KEY, is_stone
from core.gems.swaps import swaps_in
from core.gems.waves import foresee
from core.match3 import Match3

WORTH = {"points": 1, "line": 50, "bomb": 60, "colour-bomb": 150}
WORTH_OF_A_GOAL = 600  # shared among the things that it still needs
WORTH_OF_A_STEP = 60  # a layer of frost, a hit on a stone, or a row that a key drops


def best_swap(
    m: Match3, specials: bool, needed: Mapping[str, int], frost: Match3 | None = None
) -> tuple[Cell, Cell]:
    """It is given no seed, so it can't know the gems that haven't fallen."""
    rows = rows_of(m)

    def worth(swap: tuple[Cell, Cell]) -> float:
        wave = foresee(rows, *swap, specials, frost)
        counts = tally(wave)
        progress = sum(min(1, counts[what] / left) for what, left in needed.items() if left)
        steps = len(wave.frost) if needed.get("frost") else 0
        if needed.get("stones") or needed.get("frost"):  # stones cover frost
            steps += len(wave.stones)
        if needed.get("keys"):
            steps += _in_the_way(rows) - _in_the_way(_after(swapped(rows, *swap), wave))
        depth = swap[1][0]  # a low swap stirs more gems
        gains = sum(counts[what] * WORTH[what] for what in WORTH)
        return gains + progress * WORTH_OF_A_GOAL + steps * WORTH_OF_A_STEP + depth

    return max(swaps_in(rows), key=worth)


def _after(rows: Rows, wave: Cleared) -> Rows:
    changed = {(f, c): 0 for f, c, _ in wave.gems}
    changed |= {(f, c): piece for f, c, piece in (*wave.stones, *wave.made)}
    return [[changed.get((f, c), it) for c, it in enumerate(row)] for f, row in enumerate(rows)]


def _in_the_way(rows: Rows) -> int:
    """How many hits it would take to clear what is under each key.

    >>> _in_the_way([[60], [3], [0], [70], [52]])
    3
    """
    return sum(
        below[c] % 10 if is_stone(below[c]) else 1
        for f, row in enumerate(rows)
        for c, piece in enumerate(row)
        if piece == KEY
        for below in rows[f + 1 :]
        if below[c] not in (0, KEY, HOLE)
    )
