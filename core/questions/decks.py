"""Deals a game's questions, so that none comes again until all have been asked."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Literal

from core.chance import Chance
from core.partides import PartidaSE
from core.questions import arithmetic, python
from core.questions.question import Question


@dataclass(frozen=True)
class Deck:
    """It holds a copy of a teacher's questions, so editing their pack changes no game."""

    source: Literal["own", "sums", "tables", "python"]
    level: int = 1
    name: str = ""
    questions: tuple[Question, ...] = field(default=(), hash=False, repr=False)
    typed: bool = False  # whether to ask for every answer to be typed

    def deal(self, number: int, seed: str, p: PartidaSE, color: str) -> Question:
        """The game's question of that number, counted from 0."""
        if self.source == "python":
            makers = python.about(p, color)
            question = makers[_place(number, len(makers), seed)]()
        else:
            made = {"sums": arithmetic.sums, "tables": arithmetic.times_tables}.get(self.source)
            questions = made(self.level) if made else self.questions
            question = questions[_place(number, len(questions), seed)]
        return replace(question, wrong=()) if self.typed else question


def _place(number: int, size: int, seed: str) -> int:
    time_through, nth = divmod(number, size)
    return _order(size, seed, time_through)[nth]


@lru_cache(maxsize=64)
def _order(size: int, seed: str, time_through: int) -> list[int]:
    return Chance(seed, time_through).shuffled(range(size))
