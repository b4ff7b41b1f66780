"""The moves and events that Builders adds to revision."""

from dataclasses import dataclass

from core.game import Event, Move
from core.snakes.builders.pieces import Piece, PieceKind


@dataclass(frozen=True)
class Build(Move):
    square: int
    kind: PieceKind


@dataclass(frozen=True)
class RollAmong(Move):
    """Roll the die, on a board that has these pieces: those that act on the roller's team."""

    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Built(Event):
    start: int
    end: int


@dataclass(frozen=True)
class Met(Event):
    """The roll has ended on a piece, and used it up."""

    piece: Piece


@dataclass(frozen=True)
class Advanced(Event):
    """What a roll has added to the roller's score. After a snake, that may be less than nothing."""

    squares: int
