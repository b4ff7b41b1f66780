"""Reads the set-up form of snakes and ladders."""

from core.game import Refused
from core.snakes.boards import CLASSIC, COURSE
from core.snakes.game import SnakesSetup
from core.snakes.rules import Rules
from webapp import forms, names
from webapp.looks import COLOURS, SHAPES, nth_side
from webapp.model import MOST_PLAYERS, Plan, Side, Way
from webapp.tables.rounds import OWN_SEAT

BUILT_IN = {"course": SnakesSetup(COURSE), "classic": SnakesSetup(CLASSIC, Rules(start=0))}
MOST_TOKENS = 8  # in turns
DEFAULT_PLAYERS = ("person", "computer", *["nobody"] * (MOST_TOKENS - 2))


def read_plan(form: forms.Form, way: Way) -> Plan:
    computers = forms.number(form, "computers", 0, MOST_TOKENS - 1, default=0)
    most = MOST_PLAYERS
    if way == "turns":
        teams = forms.number(form, "teams", 1, MOST_TOKENS, default=MOST_TOKENS)
        most = min(teams + computers, MOST_TOKENS)
    return Plan(read_setup(form), way, most_sides=most, computers=computers, fewest_sides=2)


def read_setup(form: forms.Form) -> SnakesSetup:
    return BUILT_IN[forms.choice(form, "board", BUILT_IN, default="course")]


def read_sides(form: forms.Form) -> list[Side]:
    sides: list[Side] = []
    for n, default in enumerate(DEFAULT_PLAYERS):
        who = forms.choice(form, f"who-{n}", ("person", "computer", "nobody"), default)
        if who == "nobody":
            continue
        colour = forms.choice(form, f"colour-{n}", COLOURS, nth_side(n).colour)
        shape = forms.choice(form, f"shape-{n}", SHAPES, nth_side(n).shape)
        if any(side.colour == colour for side in sides):
            raise Refused("Two tokens have the same colour. Give each its own.")
        name = names.clean(form.get(f"name-{n}", ""))
        name = name and names.distinct(name, (side.name for side in sides))
        sides.append(Side(colour, colour, shape, (OWN_SEAT,) if who == "person" else (), name))
    if not sides:
        raise Refused("Choose at least one player.")
    return sides
