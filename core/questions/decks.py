"""Deals a game's questions, so that none comes again until all have been asked."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from core.chance import Chance
from core.game import State
from core.questions import arithmetic
from core.questions.choices import speaks_of_others
from core.questions.markup import Block, Code, Formula, Image, parse, parse_answer
from core.questions.question import Question

About = TypeVar("About", bound=State)

SAMPLED = 20


@dataclass(frozen=True)
class Deck(ABC, Generic[About]):
    typed: bool = field(default=False, kw_only=True)  # whether every answer has to be typed

    @property
    def is_about_python(self) -> bool:
        return False

    @property
    @abstractmethod
    def wordings(self) -> frozenset[str]:
        """The `wording` of every question that it can ask."""

    @abstractmethod
    def cards(self, game: About, side: str) -> Sequence[Question]:
        """Return every question that a side could be asked now. Their number never changes."""

    def deal(self, number: int, seed: str, game: About, side: str) -> Question:
        """Return the game's question of that number, counted from 0."""
        cards = self.cards(game, side)
        question = cards[_place(number, len(cards), seed)]
        typed = self.typed and all(map(_can_be_typed, question.right))
        return replace(question, wrong=()) if typed else question


@dataclass(frozen=True)
class OwnDeck(Deck[State]):
    """A teacher's questions as they once were, so that editing their pack changes no game."""

    name: str
    questions: Sequence[Question] = field(hash=False, repr=False)

    @cached_property
    def is_about_python(self) -> bool:
        """Say whether the pack is about Python.

        Only its name and its first questions are read, as a pack may have thousands.
        """
        texts = (self.name, *(question.text for question in self.questions[:SAMPLED]))
        pieces = (piece for text in texts for piece in parse(text))
        return any(isinstance(p, Block | Code) or "python" in p.text.casefold() for p in pieces)

    @cached_property
    def wordings(self) -> frozenset[str]:
        return frozenset(question.wording for question in self.questions)

    def cards(self, game: State, side: str) -> Sequence[Question]:
        return self.questions


@dataclass(frozen=True)
class Sums(Deck[State]):
    level: int

    @cached_property
    def wordings(self) -> frozenset[str]:
        return frozenset(question.wording for question in arithmetic.sums(self.level))

    def cards(self, game: State, side: str) -> Sequence[Question]:
        return arithmetic.sums(self.level)


@dataclass(frozen=True)
class TimesTables(Deck[State]):
    level: int

    @cached_property
    def wordings(self) -> frozenset[str]:
        return frozenset(question.wording for question in arithmetic.times_tables(self.level))

    def cards(self, game: State, side: str) -> Sequence[Question]:
        return arithmetic.times_tables(self.level)


def _can_be_typed(answer: str) -> bool:
    drawn = any(isinstance(piece, Formula | Image) for piece in parse_answer(answer))
    return not (drawn or speaks_of_others(answer))


def _place(number: int, size: int, seed: str) -> int:
    time_through, nth = divmod(number, size)
    return _order(size, seed, time_through)[nth]


@lru_cache(maxsize=64)
def _order(size: int, seed: str, time_through: int) -> list[int]:
    return Chance(seed, time_through).shuffled(range(size))
