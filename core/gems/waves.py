"""Works out what one wave of a cascade clears, without changing the board."""

from collections.abc import Collection

from core.gems import blasts, obstacles
from core.gems.events import Cleared
from core.gems.grid import Cell, Rows, swapped
from core.gems.matches import groups_in
from core.gems.obstacles import STONE
from core.gems.specials import earned, kind_of
from core.match3 import Match3

POINTS_PER_GEM = 10


def wave_on(
    rows: Rows,
    number: int,
    specials: bool,
    swap: tuple[Cell, Cell] | None = None,
    frost: Match3 | None = None,
    lit: Collection[Cell] = (),
    obstructed: bool = True,
) -> Cleared | None:
    """None if the board is still.

    A first wave is told what began it: a swap, or the specials that a finale has `lit`.
    A board that is known not to be `obstructed` is spared the search for stones and keys.
    """
    groups = groups_in(rows)
    if not (groups or swap or lit or obstructed):
        return None
    matched: set[Cell] = set().union(*groups)
    hit = matched.union(lit)
    opening: list[blasts.Blast] = []
    spent: set[Cell] = set()
    if swap and (combined := blasts.of_swap(rows, *swap)):
        blast, spent = combined
        opening.append(blast)
        hit |= blast.reach(rows)
    keys = obstacles.keys_home(rows) if obstructed else ()
    if not (hit or keys):
        return None
    chained, reached = blasts.chain(rows, hit, spent)
    made = []
    for group in groups if specials else ():
        f, c = min(group)
        if special := earned(group, kind_of(rows[f][c]), swap or ()):
            made.append(special)
    gems = [(f, c, rows[f][c]) for f, c in sorted(reached) if rows[f][c] < STONE]
    return Cleared(
        wave=number,
        gems=tuple(gems),
        points=len(gems) * POINTS_PER_GEM * number,
        blasts=(*opening, *chained),
        made=tuple(made),
        stones=obstacles.stones_hit(rows, matched, reached) if obstructed else (),
        keys=keys,
        frost=() if frost is None else obstacles.thawed(frost, gems),
    )


def foresee(rows: Rows, p: Cell, q: Cell, specials: bool, frost: Match3 | None = None) -> Cleared:
    """The first wave of a legal swap: all that can be known before new gems fall."""
    rows = swapped(rows, p, q)
    for f, c, gem in blasts.charged(rows, p, q):
        rows[f][c] = gem
    wave = wave_on(rows, 1, specials, (p, q), frost, obstructed=obstacles.has_obstacles(rows))
    if wave is None:
        raise ValueError(f"swapping {p} and {q} clears nothing")
    return wave
