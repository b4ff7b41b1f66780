"""Reads the set-up form of match-3, and writes the one that deals a game again."""

import re
from datetime import date

from core.gems.game import GemsSetup
from core.gems.levels import LEVELS
from webapp.model import Game, Mode, Plan, Room
from webapp.web import forms

SIDES = (5, 12)
KINDS = (4, 7)
DAILY = "daily-"


def read_plan(form: forms.Form, mode: Mode) -> Plan:
    if form.get("level") and not form.get("pack"):  # questions are asked on a plain board
        return Plan(LEVELS[forms.number(form, "level", 1, len(LEVELS))], mode)
    length = forms.choice(form, "length", ("moves", "clock", "endless", "daily"), default="moves")
    if length == "daily":  # nothing but the date goes into it, so every installation deals alike
        return Plan(GemsSetup(), mode, seed=f"{DAILY}{date.today()}")
    setup = GemsSetup(
        height=forms.number(form, "height", *SIDES, default=8),
        width=forms.number(form, "width", *SIDES, default=8),
        kinds=forms.number(form, "kinds", *KINDS, default=6),
        moves=forms.number(form, "moves", 1, 500, default=30) if length == "moves" else None,
        specials=forms.switch(form, "specials", default=True),
        undo=length == "endless",
    )
    seconds = 60 * forms.number(form, "minutes", 1, 60, default=3) if length == "clock" else None
    if "seed" not in form:
        return Plan(setup, mode, seconds=seconds)
    if not re.fullmatch(r"[a-z0-9-]{1,40}", form["seed"]):
        raise forms.malformed()
    to_beat = forms.number(form, "beat", 0, 10**11)
    return Plan(setup, mode, seconds=seconds, seed=form["seed"], to_beat=to_beat)


def can_challenge(room: Room, setup: GemsSetup) -> bool:
    return not setup.level and room.record_key is not None


def challenge(plan: Plan, setup: GemsSetup, game: Game) -> dict[str, str]:
    """Return the fields of a link that gives a friend the same deal, and this score to beat."""
    fields = {
        **({"minutes": plan.seconds // 60} if plan.seconds else {"moves": setup.moves}),
        "height": setup.height,
        "width": setup.width,
        "kinds": setup.kinds,
        "specials": "on" if setup.specials else "off",
        "seed": game.seed,
        "beat": game.state.record(),
    }
    return {name: str(value) for name, value in fields.items()}
