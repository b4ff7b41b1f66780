"""Reads the set-up form of snakes and ladders."""

from dataclasses import asdict, replace

from core.game import Refused
from core.snakes import playable
from core.snakes.game import SnakesSetup
from core.snakes.rules import FACES, FINISHES, Rules
from webapp.games.snakes.shelf import board_on
from webapp.kind import Shelf
from webapp.model import IN_TURNS, MOST_PLAYERS, Mode, Plan, Side
from webapp.questions.options import read_length
from webapp.rooms import names
from webapp.rooms.looks import COLOURS, SHAPES, nth_side
from webapp.rooms.rounds import OWN_SEAT
from webapp.store import boards
from webapp.web import forms

RULE_FIELDS = tuple(asdict(Rules()))
MOST_TOKENS = 8  # in turns
DEFAULT_PLAYERS = ("person", "computer", *["nobody"] * (MOST_TOKENS - 2))


def read_plan(form: forms.Form, mode: Mode, shelf: Shelf) -> Plan:
    computers = forms.number(form, "computers", 0, MOST_TOKENS - 1, default=0)
    most = MOST_PLAYERS
    if mode == IN_TURNS:
        teams = forms.number(form, "teams", 1, MOST_TOKENS, default=MOST_TOKENS)
        most = min(teams + computers, MOST_TOKENS)
    setup = read_setup(form, mode, shelf)
    chances = forms.switch(form, "chances")
    own = boards.get(shelf.db, shelf.person, form.get("board", ""))
    label = own.name if own else ""
    plan = Plan(setup, mode, most, fewest_sides=2, computers=computers, chances=chances)
    return replace(plan, seconds=read_length(form), label=label)


def read_setup(form: forms.Form, mode: Mode, shelf: Shelf) -> SnakesSetup:
    saved = board_on(shelf, form.get("board", "circuit" if mode.game_each else "course"))
    rules = read_rules(form, saved.rules)
    if mode != IN_TURNS:  # with dozens of tokens, captures would make a game almost endless
        rules = replace(rules, six_again=False, capture=False)
    playable.check(saved.board, rules)
    return SnakesSetup(saved.board, rules)


def read_rules(typed: forms.Form, of_board: Rules) -> Rules:
    """A rule that is left blank is as the board says.

    >>> read_rules({"die": "", "capture": "off"}, Rules(die=8, capture=True)) == Rules(die=8)
    True
    """
    form = {name: typed.get(name, "").strip() or own for name, own in fields_of(of_board).items()}
    return Rules(
        start=forms.number(form, "start", 0, 1),
        finish=forms.choice(form, "finish", FINISHES),
        die=forms.number(form, "die", FACES[0], FACES[-1]),
        six_again=forms.switch(form, "six_again"),
        capture=forms.switch(form, "capture"),
    )


def fields_of(rules: Rules) -> dict[str, str]:
    """The form that `read_rules` would read them from."""
    words = {"True": "on", "False": "off"}
    return {name: words.get(str(value), str(value)) for name, value in asdict(rules).items()}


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
