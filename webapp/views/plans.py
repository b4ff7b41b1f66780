"""Reads a table's plan from its options: at first, and again before each game."""

from contextlib import suppress
from dataclasses import replace

from core.game import Refused
from webapp.games.kind import AnyKind, Shelf
from webapp.model import Plan, Table
from webapp.views import context
from webapp.web import forms


def read_room_plan(kind: AnyKind, form: forms.Form, shelf: Shelf) -> Plan:
    modes = [mode for mode, _name, _about in kind.about.modes]
    mode = forms.choice(form, "way", modes, default=modes[0])
    timer = forms.number(form, "timer", 0, 600, default=0)
    return replace(kind.read_plan(form, mode, shelf).for_a_room(), turn_seconds=timer or None)


def refresh(table: Table) -> Plan:
    """The table's plan, with its board and its pack as they are on the shelf now."""
    if not table.branched:  # which no form set up
        with suppress(Refused):  # deleted, or left unplayable: the last good copy serves
            kind, shelf = context.kind_at(table), context.shelf(table.host)
            fresh = kind.read_plan(table.choices, table.plan.mode, shelf)
            fresh = fresh.for_a_room() if table.room else fresh
            return replace(table.plan, setup=fresh.setup, label=fresh.label)
    return table.plan
