"""The interface that every game implements. Rooms, storage and replay know only this.

A *side* is whoever takes a turn: a token, or a scorer. Its key is a colour, such as "blau".
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic, NamedTuple, Self, TypeVar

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

    def made_after(self, seconds: float) -> Self:
        """Return the move with the time that it took, if that matters. The rules have no clock."""
        return self

    def voted(self, votes: tuple[int, ...]) -> Self:
        """Return the move with its team's count of votes, its own first, if it keeps that."""
        return self


@dataclass(frozen=True)
class Start(Move):
    """Step 0 of every game."""


@dataclass(frozen=True)
class Skip(Move):
    """The side loses its turn."""


@dataclass(frozen=True)
class Join(Move):
    """A person comes into a game under way: as a new side, in the computer's place, or back."""


@dataclass(frozen=True)
class StepOut(Move):
    """The side is away until it joins again. It keeps its score, and nobody waits for it."""


@dataclass(frozen=True)
class Leave(Move):
    """The side goes for good."""


@dataclass(frozen=True)
class Stop(Move):
    """The game ends as it stands."""


@dataclass(frozen=True)
class Sent(Move):
    """What a round's shared state does to a game: see `core.together`. It answers no turn."""


@dataclass(frozen=True)
class Event:
    """One thing that a move made happen. The animation and the log are drawn from these."""


S = TypeVar("S", bound="State", covariant=True)


class Played(NamedTuple, Generic[S]):
    state: S
    events: tuple[Event, ...]
    calls: Calls


class Wait(NamedTuple):
    """How the rules treat a side that is waited for."""

    seconds: int | None = None  # that it has, where the rules set a limit
    forfeit: Move | None = None  # what not moving costs it; otherwise it gets the first legal move
    patience: int | None = None  # the seconds that it has if nobody has set a limit


@dataclass(frozen=True)
class State(ABC):
    """A game at one moment. Playing gives a new state and leaves this one as it was."""

    turns: Turns

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """What a side whose turn it is may do."""

    @abstractmethod
    def play(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        """Make the move, or raise `Refused`."""

    @abstractmethod
    def scores(self) -> dict[str, int]:
        """How far each side has got. More is better."""

    def best_move(self) -> Move:
        """What the computer would play."""
        return self.legal_moves()[0]

    @property
    def is_prepared(self) -> bool:
        """Whether `prepare` has no slow work left to do."""
        return True

    @property
    def is_thinking(self) -> bool:
        """Whether `best_move` has to wait for that work."""
        return False

    def prepare(self) -> None:
        return

    def wait(self, side: str) -> Wait:
        return Wait()

    @property
    def moves_left(self) -> int | None:
        """How many moves remain, or None if the game isn't a number of moves long."""
        return None

    @property
    def has_done_enough(self) -> bool:
        """Whether its side has finished, and only plays on while other sides' games do."""
        return False

    def crowns(self) -> dict[str, int]:
        """How many times each side has finished, in a game that goes on afterwards."""
        return {}

    def record(self) -> int:
        """What a finished game of one side puts in for a best score."""
        return max(self.scores().values(), default=0)

    def outcome(self) -> list[str] | None:
        """The winners, or None while the game goes on."""
        scores = self.scores()
        best = max(scores.values(), default=0)
        return [side for side in scores if scores[side] == best] if self.turns.over else None


@dataclass(frozen=True)
class Setup(ABC, Generic[S]):
    """The choices made before a game: its board and its rules."""

    @abstractmethod
    def start(self, turns: Turns, chance: Chance) -> Played[S]:
        """The first state, and the calls that built its object."""

    def for_a_class(self) -> Self:
        """Return the setup as it is played in a room, where others wait."""
        return self

    def record_key(self) -> str | None:
        """Games with the same key compete for a best score. None keeps no best score."""
        return None


def turns_after(turns: Turns, side: str, move: Move) -> Turns:
    """Check that `side` may move now, and say whose turn comes next."""
    if turns.over:
        raise Refused("This game is over.")
    match move:
        case Join() if side in turns.people:
            raise Refused("That player is already in this game.")
        case Leave() | StepOut() if side not in turns.sides:
            raise Refused("That player isn't in this game.")
        case Join():
            return turns.joined_by(side)
        case StepOut():
            return turns.stepped_out(side)
        case Leave():
            return turns.left_by(side)
        case Stop():
            return turns.ended()
        case Sent():
            return turns
    if side not in turns.waiting:
        raise Refused("It isn't your turn.")
    return turns.after(side)
