"""The colours and shapes that tell sides apart."""

from webapp.model import Side
from webapp.web.language import N_

# The keys are Catalan because they are what `PartidaSE` gets as `colors_jug`.
COLOURS = {
    "blau": N_("Blue"),
    "vermell": N_("Red"),
    "verd": N_("Green"),
    "groc": N_("Yellow"),
    "lila": N_("Purple"),
    "taronja": N_("Orange"),
    "rosa": N_("Pink"),
    "turquesa": N_("Turquoise"),
}
SHAPES = {
    "circle": N_("Circle"),
    "square": N_("Square"),
    "triangle": N_("Triangle"),
    "star": N_("Star"),
    "diamond": N_("Diamond"),
    "heart": N_("Heart"),
    "hexagon": N_("Hexagon"),
    "flower": N_("Flower"),
}


def nth_side(n: int, seats: tuple[int, ...] = ()) -> Side:
    """Each of the first 64 sides looks different, and every side has a key of its own.

    >>> nth_side(0).key, nth_side(8).key, nth_side(8).shape
    ('blau', 'blau2', 'square')
    """
    turn, i = divmod(n, len(COLOURS))
    colour = list(COLOURS)[i]
    shape = list(SHAPES)[(i + turn) % len(SHAPES)]
    return Side(f"{colour}{turn + 1}" if turn else colour, colour, shape, seats)
