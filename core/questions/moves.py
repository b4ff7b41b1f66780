"""The moves and events that questions add to snakes and ladders."""

from dataclasses import dataclass

from core.game import Event, Move


@dataclass(frozen=True)
class Answer(Move):
    """A typed answer, or the place of a choice. With neither, the time ran out."""

    text: str = ""
    choice: int | None = None


@dataclass(frozen=True)
class Overrule(Move):
    """The teacher's verdict on this side's typed answer, and on all that say the same."""

    number: int  # of the question
    right: bool


@dataclass(frozen=True)
class Answered(Event):
    number: int
    question: str
    solution: str
    answer: str
    right: bool
    secret: bool  # the class is still answering, so the verdict isn't told yet


@dataclass(frozen=True)
class Revealed(Event):
    """The class's question has closed."""

    right: int
    asked: int


@dataclass(frozen=True)
class Overruled(Event):
    number: int
    sides: tuple[str, ...]
    right: bool


@dataclass(frozen=True)
class Forfeited(Event):
    """A wrong answer cost the roll."""


@dataclass(frozen=True)
class Remained(Event):
    """The token escaped a snake, or missed a ladder."""

    start: int
    end: int
