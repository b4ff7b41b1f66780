"""What the pages need to know about a kind of game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import replace

from core.game import Event, Move, Setup, State
from webapp.games.snakes.shelf import Shelf
from webapp.model import Game, Mode, Plan, Side, Step
from webapp.web import forms
from webapp.web.forms import Form

Namer = Callable[[str], str]
"""Gives the name to show for a side's key."""


class Kind(ABC):
    """Its templates are in `templates/<name>/`."""

    name: str
    title: str
    setup_type: type[Setup]
    score_label: str
    score_sentence: str = ""  # for a player's own line, unless the controls show the score
    # The ways for a room to play, the default first, each with a name and a line about it.
    modes: Mapping[Mode, tuple[str, str]]
    move_for_label: str
    habits: tuple[str, ...] = ()  # the fields of its options that a browser remembers
    controls_stay: bool = False  # whether `controls.html` is still shown once the game is over

    @abstractmethod
    def read_plan(self, form: Form, way: Mode, shelf: Shelf) -> Plan:
        """The options that a form chose. An empty form gives the default game."""

    def read_room_plan(self, form: Form, shelf: Shelf) -> Plan:
        way = forms.choice(form, "way", self.modes, default=next(iter(self.modes)))
        timer = forms.number(form, "timer", 0, 600, default=0)
        return replace(self.read_plan(form, way, shelf).for_a_room(), turn_seconds=timer or None)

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
    def board(self, game: Game, selected: str, hint: bool) -> object:
        """What `board.html` draws."""

    @abstractmethod
    def aim(self, plan: Plan) -> str:
        """What someone who plays alone is trying to do."""

    @abstractmethod
    def rules(self, plan: Plan) -> list[str]:
        """The rules in words, from the very settings that the engine plays by."""

    @abstractmethod
    def controls(
        self, game: Game, side: Side, may_move: bool, selected: str, hint: bool
    ) -> Hashable:
        """What `controls.html` draws for a side. Players with equal values share the drawing."""

    def chances(self, game: Game) -> dict[str, float]:
        """Each side's chance of winning, for a plan that asks for them."""
        return {}

    @abstractmethod
    def describe(self, step: Step, name: Namer) -> str:
        """A step's events, in words."""

    @abstractmethod
    def subject(self, state: State) -> tuple[str, object]:
        """The course's object, and the name that the recorded calls give it."""

    @abstractmethod
    def queries(self, game: Game) -> list[str]:
        """What the Python view asks that object after a move."""

    @abstractmethod
    def insides(self, state: State, before: State | None) -> object:
        """What `object.html` draws."""

    def by_wave(self, events: Sequence[Event]) -> list[list[Event]]:
        """A step's events, grouped as its calls are."""
        return [list(events)]
