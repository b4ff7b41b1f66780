"""What the pages need to know about a kind of game."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from core.game import Move, Setup
from webapp.forms import Form
from webapp.model import Game, Plan, Side, Step

Namer = Callable[[str], str]
"""Gives the name to show for a side's key."""


class Kind(ABC):
    """Its templates are in `templates/<name>/`."""

    name: str
    title: str
    setup_type: type[Setup]
    aim: str
    score_label: str
    has_options: bool = True
    controls_stay: bool = False  # whether `controls.html` is still shown once the game is over

    @abstractmethod
    def read_plan(self, form: Form) -> Plan:
        """The options that a form chose. An empty form gives the default game."""

    @abstractmethod
    def read_sides(self, form: Form) -> list[Side]:
        """Who plays at one screen."""

    @abstractmethod
    def read_move(self, form: Form) -> Move | None:
        """The move that a form makes, or None if it only selects something."""

    @abstractmethod
    def backdrop(self, setup: Setup) -> object:
        """What `backdrop.html` draws: the part of the board that never changes."""

    @abstractmethod
    def board(self, game: Game) -> object:
        """What `board.html` draws."""

    @abstractmethod
    def describe(self, step: Step, name: Namer) -> str:
        """A step's events, in words."""
