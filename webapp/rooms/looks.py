"""The colours, shapes and names that tell sides apart."""

from typing import NamedTuple

from webapp.model import Room, Seat, Side
from webapp.web.language import N_, _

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


class Look(NamedTuple):
    """A side as a screen shows it."""

    key: str
    colour: str
    shape: str
    name: str


def look_of(room: Room, side: Side) -> Look:
    return Look(side.key, side.colour, side.shape, name_of(room, side))


def name_of(room: Room, side: Side) -> str:
    """Return what a side is called: its team, its person, or else its colour."""
    members = [room.seats[number] for number in room.round.members_of(side)]
    if len(members) > 1:
        return _("%(colour)s team", colour=_(COLOURS[side.colour]))
    if name := side.name or (members and room.name_of(members[0])):
        return name
    colour = _(COLOURS[side.colour])
    if not side.seats:
        computers = sum(not s.seats for game in room.round.games for s in game.sides.values())
        return _("Computer") if computers == 1 else _("Computer (%(colour)s)", colour=colour)
    return colour


def seat_name(room: Room, seat: Seat) -> str:
    """Return a seat's name. Someone who shared a game begun alone has typed none."""
    return room.name_of(seat) or _("Host")
