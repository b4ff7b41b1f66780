"""Reads the options of a room: its game's, and those that every room has."""

from dataclasses import replace

from webapp.games.kind import AnyKind, Shelf
from webapp.model import Plan
from webapp.web import forms


def read_room_plan(kind: AnyKind, form: forms.Form, shelf: Shelf) -> Plan:
    modes = [mode for mode, _name, _about in kind.about.modes]
    mode = forms.choice(form, "way", modes, default=modes[0])
    timer = forms.number(form, "timer", 0, 600, default=0)
    return replace(kind.read_plan(form, mode, shelf).for_a_room(), turn_seconds=timer or None)
