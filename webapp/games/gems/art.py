"""Chooses a drawing for a number in any `Match3`, such as one from the lab or from a student."""

from core.gems.obstacles import HOLE, KEY, STONE
from core.gems.specials import COLOUR_BOMB

KINDS = range(1, 8)
WITHOUT_A_KIND = {
    COLOUR_BOMB: "colour-bomb",
    STONE + 1: "stone-1",
    STONE + 2: "stone-2",
    KEY: "key",
    HOLE: "hole",
}


def art_of(piece: object) -> str | None:
    """Its name in `static/art/`, if it has one.

    >>> art_of(35), art_of(51), art_of(8), art_of("x")
    ('gem-5', 'stone-1', None, None)
    """
    if not isinstance(piece, int) or piece <= 0:
        return None
    if piece in WITHOUT_A_KIND:
        return WITHOUT_A_KIND[piece]
    return f"gem-{piece % 10}" if piece % 10 in KINDS else None
