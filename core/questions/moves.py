"""The moves and events that questions add to a game."""

from dataclasses import dataclass

from core.game import Event, Move


@dataclass(frozen=True)
class Answer(Move):
    """A typed answer, or the place of a choice. With neither, the time ran out."""

    text: str = ""
    choice: int | None = None


@dataclass(frozen=True)
class GoOn(Move):
    """The side has seen that its answer was wrong."""


@dataclass(frozen=True)
class Overrule(Move):
    """The teacher's verdict on this side's typed answer, and on all that say the same."""

    number: int  # of the question
    right: bool


@dataclass(frozen=True)
class QuizEvent(Event):
    """The game that a quiz holds is told nothing of these."""


@dataclass(frozen=True)
class Answered(QuizEvent):
    number: int
    question: str
    solution: str
    answer: str
    right: bool
    secret: bool  # the class is still answering, so the verdict isn't told yet


@dataclass(frozen=True)
class Revealed(QuizEvent):
    """The class's question has closed."""

    right: int
    asked: int


@dataclass(frozen=True)
class Overruled(QuizEvent):
    number: int
    sides: tuple[str, ...]
    right: bool


@dataclass(frozen=True)
class Forfeited(QuizEvent):
    """A wrong answer cost the move."""
