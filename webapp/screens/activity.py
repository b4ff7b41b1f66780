"""Something that a room does in place of a game. It has seats and controls, but no turns."""

from collections.abc import Callable
from typing import NamedTuple

from webapp.model import Table
from webapp.screens.viewing import Screen, Viewer


class Activity(NamedTuple):
    setup: type  # of its rooms' plans
    name: str  # which no game has
    title: str  # in English
    template: str  # the page around its screens
    screen: Callable[[Table, Viewer], Screen]
    address: Callable[[Table], str]  # of the page where its pupils work
    offer: str  # the template of the form that switches a room to it
