"""What a screen is made of: a few parts, each drawn once for all who share it."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from webapp.model import Person
from webapp.server.network import Site

View = Literal["play", "wall", "watch", "desk", "steps"]
"""A player's screen, the projector, a screen that only watches, the controls, or a look back."""


@dataclass(frozen=True)
class Viewer:
    person: Person
    view: View
    language: str
    selected: str = ""  # a cell, for a browser without JavaScript
    sites: tuple[Site, ...] = ()  # the addresses that a join link could use, the best first
    python: bool = False  # whether the Python view is open
    hint: bool = False


class Part(NamedTuple):
    template: str
    key: Hashable  # of no other template, and it changes whenever the HTML would
    context: Callable[[], dict[str, Any]]
    fixed: bool = False  # the page keeps it for a whole game, so a reply needn't carry it
    has_items: bool = False  # see `painter.ITEM`


Parts = Mapping[str, Part]
"""By the slot that each goes in."""


class Root(NamedTuple):
    """The game's root element."""

    classes: str
    version: int
    game_id: str = ""
    step: int | None = None
    over: bool = False
    since: int | None = None  # the step to animate from, if not the one that was shown last
    live: bool = False  # whether it can change without this browser doing anything


class Screen(NamedTuple):
    root: Root
    parts: Parts
    own: Parts = MappingProxyType({})  # what differs between the players of one game
    waiting: bool = False  # whether a browser without JavaScript should look again soon
    lap: tuple[int, int] | None = None  # the table's revision and the turn, where all move at once

    @property
    def fixed(self) -> Parts:
        return {slot: part for slot, part in self.parts.items() if part.fixed}
