"""A screen, and who is looking at it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from webapp.model import Person, Room
from webapp.server.network import Site
from webapp.store.database import Database
from webapp.web.painter import Part, Parts

View = Literal["play", "projector", "watch", "controls", "steps"]
"""A player's screen, the projector, a screen that only watches, the controls, or a look back."""

Links = Callable[[Database, Room, View], tuple[Part, ...]]
"""Gives what the features link to, from one view of a room."""

SOON = 2  # seconds


class Viewer(NamedTuple):
    person: Person
    view: View
    language: str
    selected: str = ""  # a cell, for a browser without JavaScript
    sites: tuple[Site, ...] = ()  # the addresses that a join link could use, the best first
    python: bool = False  # whether the Python view is open
    hint: bool = False
    afresh: bool = False  # whether it is for a whole page, whose countdowns must be exact


class Screen(NamedTuple):
    classes: str
    version: int
    parts: Parts
    game_id: str = ""
    step: int | None = None
    over: bool = False
    since: int | None = None  # the step to animate from, if not the one that was shown last
    live: bool = True  # whether it can change without this browser doing anything
    refresh: int | None = None  # the seconds after which a browser without JavaScript looks again
    page: str = ""  # see `ActivityKind.page`

    def fixed_in(self, game_id: str) -> Parts:
        """Return the parts that any page of that game has already, however far behind it is."""
        same = game_id == self.game_id and "backdrop" in self.parts
        return {"backdrop": self.parts["backdrop"]} if same else {}
