"""What a screen is made of: a few parts, each drawn once for all who share it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, Literal

from webapp.model import Person
from webapp.network import Site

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


@dataclass(frozen=True)
class Part:
    """One template, and a key that changes whenever its HTML would."""

    template: str
    key: Hashable
    context: Callable[[], dict[str, Any]] = field(compare=False)
    fixed: bool = False  # the page keeps it for a whole game, so a reply needn't carry it


@dataclass(frozen=True)
class Screen:
    """The game's root element, and the part in each of its slots."""

    classes: str
    version: int
    parts: dict[str, Part]
    game_id: str = ""
    step: int | None = None
    over: bool = False
    since: int | None = None  # the step to animate from, if not the one that was shown last
    live: bool = False  # whether it can change without this browser doing anything
    waiting: bool = False  # whether a browser without JavaScript should look again soon
