"""What the pages need to know about a kind of game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from core.game import Event, Move, Played, Setup, State
from core.recorder import Calls
from webapp.model import Game, Mode, Person, Plan, Side, Step, Table
from webapp.store.database import Database
from webapp.tables.looks import nth_side
from webapp.tables.rounds import OWN_SEAT
from webapp.web.forms import Form
from webapp.web.painter import Part, Parts

SetupT = TypeVar("SetupT", bound=Setup[State])
StateT = TypeVar("StateT", bound=State)

Namer = Callable[[str], str]
"""Gives the name to show for a side's key."""


class About(NamedTuple):
    """What never changes about a game. Its words are in English, and translated when shown."""

    name: str  # in addresses, and of its folder in `templates/games/`
    title: str
    modes: tuple[tuple[Mode, str, str], ...]  # a room's, the default first, named and explained
    score_label: str
    move_for_label: str
    score_sentence: str = ""  # for a player's own line, unless their buttons show the score
    remembered_options: tuple[str, ...] = ()  # the fields that a browser keeps for next time
    has_hints: bool = False
    has_questions: bool = False
    pupils_see_python: bool = True  # whether a room's players have the Python view


class Shelf(NamedTuple):
    """Where one person's own things are, such as boards, when they set a game up."""

    db: Database
    person: Person


class Explanation(NamedTuple):
    aim: str  # of someone who plays alone
    rules: tuple[str, ...]
    summary: tuple[tuple[str, str], ...] = ()  # for the lobby: a label, and what was chosen


@dataclass(frozen=True)
class Scene(Generic[SetupT, StateT]):
    """A game to draw. `setup` and `state` are the kind's own, even when a quiz holds them."""

    table: Table
    game: Game
    setup: SetupT
    state: StateT
    events: tuple[Event, ...]  # that led here, for the animation
    selected: str = ""  # a cell, in a browser without JavaScript
    hint: bool = False


def scene_of(table: Table, game: Game, selected: str = "", hint: bool = False) -> Scene[Any, Any]:
    return Scene(table, game, game.setup, game.state, game.last.events, selected, hint)


class Player(NamedTuple):
    person: Person
    side: Side
    to_move: bool  # even during a pause
    may_move: bool


Onlooker = Player | Literal["wall", "desk"]


class Subject(NamedTuple):
    """The game's own object, as the Python view shows it."""

    value: object
    queries: tuple[tuple[str, str], ...]  # each line, with what the object answers
    insides: Part
    demo: Part | None = None  # buttons for a teacher who plays alone
    secret: bool = False  # whether showing it now would give something away
    functions: tuple[Callable[..., object], ...] = ()  # that the course asks for, besides methods


class Kind(ABC, Generic[SetupT, StateT]):
    about: About

    @abstractmethod
    def plays(self, setup: Setup[State]) -> bool:
        """Whether a setup is this game's."""

    def about_for(self, plan: Plan) -> About:
        """`about`, where a table's options change some of it."""
        return self.about

    @abstractmethod
    def read_plan(self, form: Form, mode: Mode, shelf: Shelf) -> Plan:
        """The options that a form chose. An empty form gives the default game."""

    def read_sides(self, form: Form) -> list[Side]:
        """Who plays at one screen."""
        return [nth_side(0, (OWN_SEAT,))]

    @abstractmethod
    def read_move(self, form: Form) -> Move | None:
        """The move that a form makes, or None if it only selects something."""

    @abstractmethod
    def explain(self, plan: Plan, setup: SetupT) -> Explanation:
        """The game in words, from the very settings that the engine plays by."""

    @abstractmethod
    def describe(self, step: Step, name: Namer) -> str:
        """A step's events, in words."""

    @abstractmethod
    def shared_parts(self, scene: Scene[SetupT, StateT]) -> Parts:
        """The "board", a "backdrop" that never changes, and any usual part that it replaces."""

    @abstractmethod
    def own_parts(self, scene: Scene[SetupT, StateT], onlooker: Onlooker) -> Parts:
        """What one screen adds or replaces. A player's buttons are their "actions"."""

    def overview(self, table: Table) -> Parts:
        """The projector's own parts where each side has a game. A "board" ousts the leaderboard."""
        return {}

    @abstractmethod
    def subject(self, scene: Scene[SetupT, StateT], before: StateT) -> Subject:
        """With what has changed since `before` marked."""

    def waves(self, before: StateT, played: Played[StateT]) -> list[Played[StateT]]:
        """A move in stages: one for each group of its calls."""
        return [played, *[played._replace(events=())] * (len(played.calls) - 1)]

    @abstractmethod
    def doctest(self, moves: Sequence[Calls], title: str) -> str:
        """A test that makes a game's calls again. The first move's built the object."""


AnyKind = Kind[Any, Any]
