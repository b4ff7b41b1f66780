"""What the games of one round have in common, where each side has a game of its own."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, Self, TypeVar

from core.chance import Chance
from core.game import Event, Move, Sent, State

Feats = dict[str, int]
"""What a class has achieved together, which its room keeps from one round to the next."""


class Deed(NamedTuple):
    """A move that a side has just made in its own game."""

    side: str
    move: Move
    events: tuple[Event, ...]


class Moment(NamedTuple):
    """How a round stands. The rules have no clock, so they are told the time."""

    seconds: float  # of play. They stand still in a pause, and idle ones are given back
    length: int  # the seconds that the round lasts
    games: Mapping[str, State]  # by side, in order of arrival, without those who were put out
    here: tuple[str, ...]  # the sides that aren't away
    chance: Chance
    deeds: tuple[Deed, ...] = ()  # since the last moment
    teams: Mapping[str, str] = {}  # each side's, by its colour, if the round has teams


T = TypeVar("T", bound="Shared", covariant=True)


class Followed(NamedTuple, Generic[T]):
    shared: T
    sent: tuple[tuple[str, Sent], ...] = ()  # each with the side whose game it changes


@dataclass(frozen=True)
class Shared(ABC):
    """The state that a round's games share. Such a round is always against the clock."""

    @abstractmethod
    def follow(self, moment: Moment) -> Followed[Self]:
        """Take in whatever has happened: moves, people coming and going, and the time passing."""

    def prepared(self, side: str, move: Move) -> Move:
        """Return a move with whatever its game must know of this state, or raise `Refused`."""
        return move

    @property
    def due(self) -> float | None:
        """The second of play at which it next changes by itself."""
        return None

    @property
    def ends_the_round(self) -> bool:
        return False

    def feats(self, before: Feats) -> Feats:
        """Return the class's feats once the round has ended in this state."""
        return before


class Sharing(ABC):
    """A setup that also inherits from this gives its round a shared state."""

    @abstractmethod
    def shared(self) -> Shared:
        """Return that state as it is before anyone has come."""

    def after(self, feats: Feats) -> Self:
        """Return the setup as it is played by a class with these feats."""
        return self
