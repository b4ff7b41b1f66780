"""Deals and shuffles boards that have no match and at least one legal swap."""

from core.chance import Chance
from core.gems.grid import Rows, from_rows
from core.gems.matches import find_matches
from core.gems.swaps import has_swap

TRIES = 50


def deal(height: int, width: int, kinds: int, chance: Chance) -> Rows:
    for _ in range(TRIES):
        rows = _without_runs(height, width, kinds, chance)
        if has_swap(from_rows(rows)):
            return rows
    return constructed(height, width, kinds)


def shuffle(rows: Rows, kinds: int, chance: Chance) -> Rows:
    """The same gems in another order or, if no order turns up that works, a new deal."""
    width = len(rows[0])
    for _ in range(TRIES):
        gems = chance.shuffled(gem for row in rows for gem in row)
        mixed = [gems[i : i + width] for i in range(0, len(gems), width)]
        m = from_rows(mixed)
        if not find_matches(m) and has_swap(m):
            return mixed
    return deal(len(rows), width, kinds, chance)


def constructed(height: int, width: int, kinds: int) -> Rows:
    """Diagonal stripes, which have no run, with one swap planted in the corner.

    >>> constructed(3, 5, kinds=4)
    [[2, 2, 3, 2, 1], [3, 4, 1, 2, 3], [1, 2, 3, 4, 1]]
    """
    rows = [[(2 * f + c) % kinds + 1 for c in range(width)] for f in range(height)]
    rows[0][0] = rows[0][3] = rows[0][1]
    return rows


def _without_runs(height: int, width: int, kinds: int, chance: Chance) -> Rows:
    rows = [[0] * width for _ in range(height)]
    for f, row in enumerate(rows):
        for c in range(width):
            barred = set()
            if c >= 2 and row[c - 1] == row[c - 2]:
                barred.add(row[c - 1])
            if f >= 2 and rows[f - 1][c] == rows[f - 2][c]:
                barred.add(rows[f - 1][c])
            row[c] = chance.choice([kind for kind in range(1, kinds + 1) if kind not in barred])
    return rows
