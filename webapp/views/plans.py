"""Reads a round's plan from its options: at first, and again before it starts."""

from contextlib import suppress
from dataclasses import replace

from core.game import Refused
from webapp.kind import Shelf
from webapp.model import Plan, Room, Round
from webapp.registry import GameEntry
from webapp.views import context
from webapp.web import forms


def read_lobby(game: GameEntry, form: forms.Form, shelf: Shelf) -> Round:
    """Read a form into a round that a shared room has yet to start."""
    modes = {offer.mode.name: offer.mode for offer in game.offers}
    mode = modes[forms.choice(form, "mode", modes, default=next(iter(modes)))]
    timer = forms.number(form, "timer", 0, 600, default=0)
    plan = replace(game.read_plan(form, mode, shelf).for_a_class(), turn_seconds=timer or None)
    return Round(plan, choices=forms.remembered(form))


def refresh(room: Room) -> Plan:
    """Return the round's plan, with its board and its pack as they are on the shelf now.

    A deal that depends on the date is today's.
    """
    played = room.round
    if not played.branched:  # which no form set up
        with suppress(Refused):  # deleted, or left unplayable: the last good copy serves
            shelf = context.shelf(room.host)
            fresh = context.game_at(room).read_plan(played.choices, played.plan.mode, shelf)
            fresh = fresh.for_a_class() if room.is_shared else fresh
            return replace(played.plan, setup=fresh.setup, label=fresh.label, seed=fresh.seed)
    return played.plan
