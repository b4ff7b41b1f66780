"""The moves and events that questions add to a game."""

from dataclasses import dataclass, replace
from typing import Self

from core.game import Event, Move


@dataclass(frozen=True)
class Answer(Move):
    """A typed answer, or the place of a choice. With neither, the time ran out."""

    text: str = ""
    choice: int | None = None
    seconds: float | None = None  # that it took

    def made_after(self, seconds: float) -> Self:
        return replace(self, seconds=round(seconds, 1))


@dataclass(frozen=True)
class Release(Move):
    """The side has been held for long enough after a wrong answer."""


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
    asked: int  # and answered: a question that runs out isn't a wrong answer


@dataclass(frozen=True)
class Overruled(QuizEvent):
    number: int
    sides: tuple[str, ...]
    right: bool


@dataclass(frozen=True)
class Forfeited(QuizEvent):
    """A wrong answer cost the move."""
