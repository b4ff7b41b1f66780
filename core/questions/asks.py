"""The questions that are out at one moment, and who has answered what."""

from dataclasses import dataclass, field, replace
from typing import Self

from core.game import Refused
from core.questions.moves import Answer
from core.questions.question import Question
from core.questions.typed import Gist, gist


@dataclass(frozen=True)
class Posed:
    question: Question
    choices: tuple[str, ...]  # shuffled; none if the answer is typed


@dataclass(frozen=True)
class Ask:
    """One side's part in a question."""

    number: int
    answer: str | None = None
    right: bool = False
    roll: int = 0  # that led to the question, in a game that asks halfway through a move


@dataclass(frozen=True)
class Asks:
    dealt: int = 0
    posed: dict[int, Posed] = field(default_factory=dict)  # by number
    by_side: dict[str, Ask] = field(default_factory=dict)

    def awaits(self, side: str) -> bool:
        return side in self.by_side and self.by_side[side].answer is None

    @property
    def open(self) -> set[int]:
        """Return the numbers of the questions that someone has yet to answer."""
        return {ask.number for ask in self.by_side.values() if ask.answer is None}

    def put_to(self, sides: list[str], roll: int = 0) -> Self:
        """Ask these sides the next question, which has yet to be drawn from the deck."""
        asked = dict.fromkeys(sides, Ask(self.dealt, roll=roll))
        return replace(self, dealt=self.dealt + 1, by_side=self.by_side | asked)

    def answered(self, side: str, answer: Answer) -> Self:
        ask = self.by_side[side]
        posed, text = self.posed[ask.number], answer.text
        if posed.choices:
            if text or answer.choice not in (None, *range(len(posed.choices))):
                raise Refused("Choose one of the answers.")
            text = "" if answer.choice is None else posed.choices[answer.choice]
        ask = replace(ask, answer=text, right=bool(text) and posed.question.accepts(text))
        return replace(self, by_side=self.by_side | {side: ask})

    def typed_alike(self) -> list[tuple[str, ...]]:
        """Group the sides that typed one answer to a closed question, and got the same verdict."""
        groups: dict[tuple[int, Gist, bool], list[str]] = {}
        still_open = self.open
        for side, ask in self.by_side.items():
            posed = self.posed[ask.number]
            if ask.answer and not posed.choices and ask.number not in still_open:
                said = ask.number, gist(ask.answer, posed.question.is_code), ask.right
                groups.setdefault(said, []).append(side)
        return [tuple(sides) for sides in groups.values()]

    def reversed_for(self, sides: tuple[str, ...]) -> Self:
        changed = {s: replace(self.by_side[s], right=not self.by_side[s].right) for s in sides}
        return replace(self, by_side=self.by_side | changed)

    def taking(self, side: str, other: "Asks") -> Self:
        """Return a copy that has this side's question and answer as they are in `other`."""
        ask = other.by_side[side]
        posed = self.posed | {ask.number: other.posed[ask.number]}
        return replace(self, posed=posed, by_side=self.by_side | {side: ask})

    def without(self, *sides: str) -> Self:
        by_side = {side: ask for side, ask in self.by_side.items() if side not in sides}
        posed = {ask.number: self.posed[ask.number] for ask in by_side.values()}
        return replace(self, posed=posed, by_side=by_side)
