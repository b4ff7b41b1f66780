"""Works out what one wave of a cascade clears, without changing the board."""

from core.gems import blasts
from core.gems.events import Cleared
from core.gems.grid import Cell, Rows
from core.gems.matches import groups_in
from core.gems.specials import earned, kind_of

POINTS_PER_GEM = 10


def wave_on(
    rows: Rows, number: int, specials: bool, swap: tuple[Cell, Cell] | None = None
) -> Cleared | None:
    """None if the board is still. The first wave is told of the swap that began it."""
    groups = groups_in(rows)
    hit: set[Cell] = set().union(*groups)
    opening: list[blasts.Blast] = []
    spent: set[Cell] = set()
    if swap and (combined := blasts.of_swap(rows, *swap)):
        blast, spent = combined
        opening.append(blast)
        hit |= blast.reach(rows)
    if not hit:
        return None
    chained, cells = blasts.chain(rows, hit, spent)
    made = []
    for group in groups if specials else ():
        f, c = min(group)
        if special := earned(group, kind_of(rows[f][c]), swap or ()):
            made.append(special)
    gems = tuple((f, c, rows[f][c]) for f, c in sorted(cells))
    points = len(gems) * POINTS_PER_GEM * number
    return Cleared(number, gems, points, (*opening, *chained), tuple(made))


def foresee(rows: Rows, p: Cell, q: Cell, specials: bool) -> Cleared:
    """The first wave of a legal swap: all that can be known before new gems fall."""
    rows = [list(row) for row in rows]
    rows[p[0]][p[1]], rows[q[0]][q[1]] = rows[q[0]][q[1]], rows[p[0]][p[1]]
    for f, c, gem in blasts.charged(rows, p, q):
        rows[f][c] = gem
    wave = wave_on(rows, 1, specials, (p, q))
    if wave is None:
        raise ValueError(f"swapping {p} and {q} clears nothing")
    return wave
