"""The interface by which the spine sets up and shows any kind of game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from core.game import Event, Move, Played, Setup, State
from core.recorder import Calls
from webapp.model import Game, Mode, Person, Plan, Room, Side, Step
from webapp.rooms.looks import nth_side
from webapp.rooms.rounds import OWN_SEAT
from webapp.store.database import Database
from webapp.web.forms import Form
from webapp.web.language import N_
from webapp.web.painter import Part, Parts

SetupT = TypeVar("SetupT", bound=Setup[State])
StateT = TypeVar("StateT", bound=State)

Namer = Callable[[str], str]
"""Gives the name to show for a side's key."""


class Offer(NamedTuple):
    """A mode, as a lobby offers it. Its words are in English, and translated when shown."""

    mode: Mode
    title: str
    explained: str  # in one line, of about 30 letters


class About(NamedTuple):
    """What never changes about a game. Its words are in English, and translated when shown."""

    name: str  # in addresses, and of its folder in `templates/games/`
    title: str
    offers: tuple[Offer, ...]  # for a shared room, the default first
    score_label: str
    move_for_label: str
    move_for_all_label: str = N_("Move for the rest")
    opening: str = N_("The game begins.")  # the first line of its log
    score_sentence: str = ""  # for a player's own line, unless their buttons show the score
    remembered_options: tuple[str, ...] = ()  # the fields that a browser keeps for next time
    has_hints: bool = False
    offers_python: bool = True  # otherwise only the host has the Python view, and by its key
    newcomers_wait: bool = False  # for the host, since a second seat would be a way to cheat
    classes: tuple[str, ...] = ()  # for its screens' styles, besides its name and its mode's
    team_counts: tuple[int, ...] = ()  # that a lobby can choose between, in the field `team_count`


class LobbyChoices(NamedTuple):
    modes: tuple[Offer, ...]
    games: tuple[About, ...]  # where more than one can play the same variant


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
    """A game to draw. `setup` and `state` are the kind's own, even when another holds them."""

    room: Room
    game: Game
    setup: SetupT
    state: StateT
    events: tuple[Event, ...]  # that led here, for the animation
    selected: str = ""  # a cell, in a browser without JavaScript
    hint: bool = False


def scene_of(room: Room, game: Game, selected: str = "", hint: bool = False) -> Scene[Any, Any]:
    return Scene(room, game, game.setup, game.state, game.last.events, selected, hint)


class Player(NamedTuple):
    person: Person
    side: Side
    to_move: bool  # even during a pause
    may_move: bool
    overview: Callable[[], Parts] = dict  # gives `Kind.overview`, worked out once for all screens


Onlooker = Player | Literal["projector", "controls"]


class Subject(NamedTuple):
    """The game's own object, as the Python view shows it."""

    value: object
    queries: tuple[tuple[str, str], ...]  # each line, with what the object answers
    insides: Part
    demo: Part | None = None  # buttons for a teacher who plays alone
    secret: bool = False  # whether showing it now would give something away
    functions: tuple[Callable[..., object], ...] = ()  # that the course asks for, besides methods


class Kind(ABC, Generic[SetupT, StateT]):
    """A game, or a variant that holds one: see `registry.GameEntry`."""

    about: About
    chosen_by = ""  # the field of a set-up form that asks for a variant
    defaults: tuple[tuple[str, str], ...] = ()  # for the fields that a form leaves blank

    @abstractmethod
    def plays(self, setup: Setup[State]) -> bool:
        """Whether a setup is this game's."""

    def about_for(self, setup: SetupT) -> About:
        """Return `about`, with whatever a setup changes in it."""
        return self.about

    def with_defaults(self, form: Form) -> dict[str, str]:
        return dict(form.items()) | {name: it for name, it in self.defaults if not form.get(name)}

    def can_play(self, form: Form, shelf: Shelf) -> bool:
        """Whether a variant can play what its field of the form has chosen."""
        return True

    @abstractmethod
    def read_plan(self, form: Form, mode: Mode, shelf: Shelf) -> Plan:
        """Read the options that a form chose. An empty form gives the default game."""

    def read_sides(self, form: Form) -> list[Side]:
        """Read who plays at one screen."""
        return [nth_side(0, (OWN_SEAT,))]

    @abstractmethod
    def read_move(self, form: Form) -> Move | None:
        """Read the move that a form makes, or None if it only selects something."""

    @abstractmethod
    def explain(self, plan: Plan, setup: SetupT) -> Explanation:
        """Put the game into words, from the very settings that the engine plays by."""

    @abstractmethod
    def describe(self, step: Step, name: Namer) -> str:
        """Put a step's events into words."""

    @abstractmethod
    def shared_parts(self, scene: Scene[SetupT, StateT]) -> Parts:
        """Return the "board", a "backdrop" that never changes, and any usual part to replace."""

    @abstractmethod
    def own_parts(self, scene: Scene[SetupT, StateT], onlooker: Onlooker) -> Parts:
        """Return what one screen adds or replaces. A player's buttons are their "actions"."""

    def remark(self, state: StateT) -> str:
        """Say how someone is doing, beside their score in Controls."""
        return ""

    def overview(self, room: Room) -> Parts:
        """Return the projector's parts where each side has a game. A "board" ousts the ranking."""
        return {}

    def afterwards(self, db: Database, room: Room) -> Parts:
        """Return any parts for every screen that need all the steps of a finished round."""
        return {}

    @abstractmethod
    def subject(self, scene: Scene[SetupT, StateT], before: StateT) -> Subject:
        """Show the game's own object, and mark what has changed in it since `before`."""

    def waves(self, before: StateT, played: Played[StateT]) -> list[Played[StateT]]:
        """Split a move into stages: one for each group of its calls."""
        return [played, *[played._replace(events=())] * (len(played.calls) - 1)]

    @abstractmethod
    def doctest(self, moves: Sequence[Calls], title: str) -> str:
        """Write a test that makes a game's calls again. The first move's built the object."""


AnyKind = Kind[Any, Any]
