"""Deals and shuffles boards that have no match and at least one legal swap."""

from collections.abc import Iterator
from itertools import product

from core.chance import Chance
from core.gems.grid import Cell, Rows, neighbours
from core.gems.matches import groups_in
from core.gems.obstacles import KEY, is_gem
from core.gems.specials import COLOUR_BOMB, is_special, kind_of
from core.gems.swaps import has_swap

TRIES = 50


def deal(height: int, width: int, kinds: int, chance: Chance) -> Rows:
    empty = [[0] * width for _ in range(height)]
    return _by_luck(empty, kinds, chance) or constructed(height, width, kinds)


def deal_around(rows: Rows, kinds: int, chance: Chance) -> Rows | None:
    """Complete a board: 0 takes a gem, and a bare power, such as `BOMB`, takes a kind.

    None if there is no room for a swap.
    """
    return _by_luck(rows, kinds, chance) or _by_design(rows, _runs_to_be(rows), kinds, chance)


def shuffle(rows: Rows, kinds: int, chance: Chance) -> Rows | None:
    """The same gems in another order or, if no order turns up that works, new ones.

    The obstacles stay where they are. None if they leave no room for a swap.
    """
    gems = [piece for row in rows for piece in row if is_gem(piece)]
    bare = [[0 if is_gem(piece) else piece for piece in row] for row in rows]
    for _ in range(TRIES):
        left, mixed = chance.shuffled(gems), [list(row) for row in bare]
        for f, c in _cells_of(bare, 0):
            barred = _barred(mixed, f, c)
            mixed[f][c] = next((gem for gem in left if kind_of(gem) not in barred), left[0])
            left.remove(mixed[f][c])
        if _is_ready(mixed):
            return mixed
    return deal_around(bare, kinds, chance) or _by_design(bare, _pairs(bare, gems), kinds, chance)


def constructed(height: int, width: int, kinds: int) -> Rows:
    """Diagonal stripes, which have no run, with one swap planted in the corner.

    >>> constructed(3, 5, kinds=4)
    [[2, 2, 3, 2, 1], [3, 4, 1, 2, 3], [1, 2, 3, 4, 1]]
    """
    rows = [[(2 * f + c) % kinds + 1 for c in range(width)] for f in range(height)]
    rows[0][0] = rows[0][3] = rows[0][1]
    return rows


def _by_luck(rows: Rows, kinds: int, chance: Chance) -> Rows | None:
    deals = (_filled(rows, kinds, chance) for _ in range(TRIES))
    return next(filter(_is_ready, deals), None)


def _by_design(
    rows: Rows, swaps: Iterator[dict[Cell, int]], kinds: int, chance: Chance
) -> Rows | None:
    """Plant the gems of a swap, and deal the rest."""
    for gems in swaps:
        planted = [
            [gems.get((f, c), piece) for c, piece in enumerate(row)] for f, row in enumerate(rows)
        ]
        if dealt := _by_luck(planted, kinds, chance):
            return dealt
    return None


def _runs_to_be(rows: Rows) -> Iterator[dict[Cell, int]]:
    """Every way to put three gems one swap away from a run."""
    free = set(_cells_of(rows, 0))
    for f, c in sorted(free.union(_cells_of(rows, KEY))):  # where the third gem would arrive
        for (df, dc), steps in product([(0, 1), (1, 0)], [(-2, -1), (-1, 1), (1, 2)]):
            pair = {(f + step * df, c + step * dc) for step in steps}
            for third in neighbours((f, c)):
                if pair <= free and third in free - pair:
                    yield dict.fromkeys([*pair, third], 1)


def _pairs(rows: Rows, gems: list[int]) -> Iterator[dict[Cell, int]]:
    """Every way to put side by side two of these gems that go off with no run."""
    best = sorted(gems, reverse=True)[:2]
    if len(best) == 2 and (best[0] == COLOUR_BOMB or is_special(best[1])):
        free = _cells_of(rows, 0)
        yield from ({p: best[0], q: best[1]} for p in free for q in neighbours(p) if q in free)


def _filled(rows: Rows, kinds: int, chance: Chance) -> Rows:
    rows, every = [list(row) for row in rows], range(1, kinds + 1)
    for f, row in enumerate(rows):
        for c, piece in enumerate(row):
            if piece < COLOUR_BOMB and not kind_of(piece):
                barred = _barred(rows, f, c)
                row[c] += chance.choice([kind for kind in every if kind not in barred] or every)
    return rows


def _barred(rows: Rows, f: int, c: int) -> set[int]:
    """The kinds that would complete a run at a cell that has no kind yet."""
    barred = set()
    for line, at in (rows[f], c), ([row[c] for row in rows], f):
        for i, j in (at - 2, at - 1), (at - 1, at + 1), (at + 1, at + 2):
            if i >= 0 and j < len(line) and kind_of(line[i]) == kind_of(line[j]):
                barred.add(kind_of(line[i]))
    return barred - {0}


def _is_ready(rows: Rows) -> bool:
    return not groups_in(rows) and has_swap(rows)


def _cells_of(rows: Rows, wanted: int) -> list[Cell]:
    return [(f, c) for f, row in enumerate(rows) for c, piece in enumerate(row) if piece == wanted]
