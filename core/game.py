"""The interface that every game implements. Tables, storage and replay know only this.

A *side* is whoever takes a turn: a token, or a scorer. Its key is a colour, such as "blau".
"""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from core.chance import Chance
from core.recorder import Calls
from core.turns import Turns


class Refused(Exception):
    """Something that can't be done, with the reason as a sentence that can be translated."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message % values)
        self.message = message
        self.values = values


@dataclass(frozen=True)
class Move:
    """What a side does. Each game adds its own moves to the ones below."""


@dataclass(frozen=True)
class Start(Move):
    """Step 0 of every game."""


@dataclass(frozen=True)
class Skip(Move):
    """The side loses its turn."""


@dataclass(frozen=True)
class Join(Move):
    """A new side comes into a game under way."""


@dataclass(frozen=True)
class Leave(Move):
    """The side goes for good."""


@dataclass(frozen=True)
class Stop(Move):
    """The game ends as it stands."""


@dataclass(frozen=True)
class Event:
    """One thing that a move made happen. The animation and the log are drawn from these."""


class Played(NamedTuple):
    state: "State"
    events: tuple[Event, ...]
    calls: Calls


@dataclass(frozen=True)
class State(ABC):
    """A game at one moment. Playing gives a new state and leaves this one as it was."""

    turns: Turns

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """What a side whose turn it is may do."""

    @abstractmethod
    def play(self, side: str, move: Move, chance: Chance) -> Played:
        """Make the move, or raise `Refused`."""

    @abstractmethod
    def scores(self) -> dict[str, int]:
        """How far each side has got. More is better."""

    def best_move(self) -> Move:
        """What the computer would play."""
        return self.legal_moves()[0]

    def idle_move(self, side: str) -> Move:
        """What is played for a person who doesn't move: a plain move, so that idling can't pay."""
        return self.legal_moves()[0]

    def is_thinking(self, side: str) -> bool:
        """Whether moving for this side would cost it more than a throw of the die."""
        return False

    @property
    def hides_object(self) -> bool:
        """Whether showing the course's object now would give an answer away."""
        return False

    def record(self) -> int:
        """What a finished game of one side puts in for a best score."""
        return max(self.scores().values(), default=0)

    def leaders(self) -> list[str]:
        scores = self.scores()
        best = max(scores.values(), default=0)
        return [side for side, score in scores.items() if score == best]

    def outcome(self) -> list[str] | None:
        """The winners, or None while the game goes on."""
        return self.leaders() if self.turns.over else None

    def turns_after(self, side: str, move: Move) -> Turns:
        """Check that `side` may move now, and say whose turn comes next."""
        if self.turns.over:
            raise Refused("This game is over.")
        match move:
            case Join() if side in self.turns.sides:
                raise Refused("That player is already in this game.")
            case Leave() if side not in self.turns.sides:
                raise Refused("That player isn't in this game.")
            case Join():
                return self.turns.joined_by(side)
            case Leave():
                return self.turns.left_by(side)
            case Stop():
                return self.turns.ended()
        if side not in self.turns.waiting:
            raise Refused("It isn't your turn.")
        return self.turns.after(side)


@dataclass(frozen=True)
class Setup(ABC):
    """The choices made before a game: its board and its rules."""

    @abstractmethod
    def start(self, turns: Turns, chance: Chance) -> Played:
        """The first state, and the calls that built its object."""

    def follow_up(self, state: State, people: Collection[str], seed: str) -> State:
        """The dealer's part, after every step. `people` is the sides that the computer isn't."""
        return state

    def time_limit(self, state: State, side: str) -> int | None:
        """The seconds that the rules give a side for its next move, if they set any."""
        return None

    def record_key(self) -> str | None:
        """Games with the same key compete for a best score. None keeps no best score."""
        return None
