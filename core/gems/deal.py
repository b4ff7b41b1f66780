"""Deals and shuffles boards that have no match and at least one legal swap."""

from core.chance import Chance
from core.gems.grid import Rows
from core.gems.matches import groups_in
from core.gems.specials import kind_of
from core.gems.swaps import has_swap

TRIES = 50


def deal(height: int, width: int, kinds: int, chance: Chance) -> Rows:
    for _ in range(TRIES):
        rows = _without_runs(height, width, kinds, chance)
        if has_swap(rows):
            return rows
    return constructed(height, width, kinds)


def shuffle(rows: Rows, kinds: int, chance: Chance) -> Rows:
    """The same gems in another order or, if no order turns up that works, a new deal."""
    for _ in range(TRIES):
        left = chance.shuffled(gem for row in rows for gem in row)
        mixed = [[0] * len(row) for row in rows]
        for f, row in enumerate(mixed):
            for c in range(len(row)):
                barred = _barred(mixed, f, c)
                row[c] = next((gem for gem in left if kind_of(gem) not in barred), left[0])
                left.remove(row[c])
        if not groups_in(mixed) and has_swap(mixed):
            return mixed
    return deal(len(rows), len(rows[0]), kinds, chance)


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
            barred = _barred(rows, f, c)
            row[c] = chance.choice([kind for kind in range(1, kinds + 1) if kind not in barred])
    return rows


def _barred(rows: Rows, f: int, c: int) -> set[int]:
    """The kinds that would complete a run with the gems to the left, or above."""
    pairs = [rows[f][c - 2 : c]] if c >= 2 else []
    pairs += [[rows[f - 2][c], rows[f - 1][c]]] if f >= 2 else []
    return {kind_of(a) for a, b in pairs if kind_of(a) == kind_of(b)}
