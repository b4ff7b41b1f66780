"""What can happen in a move of snakes and ladders."""

from dataclasses import dataclass

from core.game import Event


@dataclass(frozen=True)
class Rolled(Event):
    value: int


@dataclass(frozen=True)
class Walked(Event):
    path: tuple[int, ...]  # every square trodden on, from the one where the token stood


@dataclass(frozen=True)
class Stayed(Event):
    """The roll was too high for an exact finish."""

    needed: int


@dataclass(frozen=True)
class Captured(Event):
    """Another token was sent back to the start."""

    side: str
    square: int


@dataclass(frozen=True)
class Jumped(Event):
    """Up a ladder, or down a snake."""

    start: int
    end: int


@dataclass(frozen=True)
class Remained(Event):
    """By its answer to a question, the token escaped a snake or missed a ladder."""

    start: int
    end: int


@dataclass(frozen=True)
class RollsAgain(Event):
    """The highest face has earned another roll."""


@dataclass(frozen=True)
class Crowned(Event):
    """The token has reached the last square, and starts another lap."""


@dataclass(frozen=True)
class Finished(Event):
    """The token is on the last square."""
