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
# A token can wear one of these once its class has the feat of that name. It tells nobody apart.
HATS = {
    "moss": N_("Sprout"),
    "frost": N_("Crown of ice"),
    "stone": N_("Horns"),
    "storm": N_("Lightning"),
    "ember": N_("Flame"),
    "night": N_("Wings of night"),
}


class Naming(NamedTuple):
    """What a side is called if it has no name of its own."""

    label: str  # or none, for the colour alone
    subject: str  # of a sentence


TEAM = Naming(N_("%(colour)s team"), N_("The %(colour)s team"))
COMPUTER = Naming(N_("Computer"), N_("The computer"))
ONE_OF_THE_COMPUTERS = Naming(N_("Computer (%(colour)s)"), N_("The %(colour)s computer"))
COLOUR = Naming("", N_("%(colour)s"))  # which has an article in other languages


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
    hat: str = ""


def look_of(room: Room, side: Side) -> Look:
    return Look(side.key, side.colour, side.shape, name_of(room, side), hat_of(room, side))


def hat_of(room: Room, side: Side) -> str:
    """Return what a side wears. One that several people share wears nothing."""
    return room.seats[side.members[0]].hat if len(side.members) == 1 else ""


def name_of(room: Room, side: Side) -> str:
    """Return what a side is called: its person, its team, or else its colour."""
    colour = _(COLOURS[side.colour])
    return _own_name(room, side) or _(_naming(room, side).label, colour=colour) or colour


def subject_of(room: Room, side: Side) -> str:
    """Return a side's name as it begins a sentence: with an article, unless it is a person's."""
    if name := _own_name(room, side):
        return name
    return _(_naming(room, side).subject, colour=_(COLOURS[side.colour])).capitalize()


def _own_name(room: Room, side: Side) -> str:
    members = room.round.members_of(side)
    if len(members) > 1:
        return ""
    return side.name or (room.name_of(room.seats[members[0]]) if members else "")


def _naming(room: Room, side: Side) -> Naming:
    if side.seats:
        return TEAM if len(room.round.members_of(side)) > 1 else COLOUR
    computers = sum(not s.seats for game in room.round.games for s in game.sides.values())
    return COMPUTER if computers == 1 else ONE_OF_THE_COMPUTERS


def seat_name(room: Room, seat: Seat) -> str:
    """Return a seat's name. Someone who shared a game begun alone has typed none."""
    return room.name_of(seat) or _("Host")
