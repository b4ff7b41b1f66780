"""A file as it was read, with what the teacher has changed before saving it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from core.questions.choices import as_written
from core.questions.question import Question
from webapp.questions.formats import checking, layouts, terms
from webapp.questions.formats.findings import MOST_QUESTIONS, FileReading, Layout, Problem, too_many
from webapp.questions.packs import tapping
from webapp.questions.packs.tapping import Card, Tap


@dataclass(frozen=True)
class Mend:
    """It names its row by number and text, so it outlasts another reading of the same rows."""

    row: int
    text: str
    question: Question


@dataclass(frozen=True)
class Editor:
    """The one row that is being mended."""

    problem: Problem
    typed: Question

    @property
    def is_changed(self) -> bool:
        return _words(self.typed) != _words(draft(self.problem))


@dataclass(frozen=True)
class Preview:
    found: FileReading = field(default_factory=FileReading)
    cards: tuple[Card, ...] = ()  # that have to be answered before the pack can be saved
    taps: tuple[Tap, ...] = ()
    layout: Layout | None = None  # once the teacher has set the columns
    mends: tuple[Mend, ...] = ()
    swapped: bool = False
    borrowed: bool = False  # whether wrong answers are taken from other cards
    pack_id: str = ""  # to be saved under

    @property
    def problems(self) -> list[Problem]:
        mended = self._mended()
        return [each for each in self.found.problems if (each.row, each.text) not in mended]

    @property
    def needs_columns(self) -> bool:
        """Whether the teacher should look at what each column was taken to mean."""
        return not self.cards and len(self.problems) > len(self.found.questions)

    def questions(self) -> tuple[Question, ...]:
        questions, mended = list(self.found.questions), self._mended()
        for problem in reversed(self.found.problems):
            if question := mended.get((problem.row, problem.text)):
                questions.insert(problem.after, question)
        if self.found.terms and self.swapped:
            questions = terms.swapped(questions)
        if self.found.terms and self.borrowed:
            questions = terms.with_wrong_answers(questions)
        return tuple(questions)

    def holding(self, found: FileReading) -> "Preview":
        """Take a new reading of the file, and ask about it if its right answers are a guess."""
        preview = replace(self, found=found, cards=())
        return preview.tapped(self.taps) if found.doubt else replace(preview, taps=())

    def tapped(self, taps: Sequence[Tap]) -> "Preview":
        """Read the table by these taps. One on a row that has since been corrected is dropped."""
        if not (table := self.found.table):
            return self
        taps = tuple(tap for tap in taps if tap.row in table.rows)
        found, cards = tapping.read(table, taps)
        return replace(self, found=_bounded(found), cards=cards, taps=taps, layout=None)

    def laid_out(self, layout: Layout | None) -> "Preview":
        """Text that was pasted again may have other columns, and is then left as it was guessed."""
        table = self.found.table
        if not layout or not table or len(layout.meanings) != len(table.layout.meanings):
            return replace(self, layout=None)
        found = _bounded(layouts.follow(replace(table, layout=layout)))
        return replace(self, found=found, cards=(), taps=(), layout=layout)

    def mending(self, problem: Problem, typed: Question) -> "Preview":
        """A choice that is copied to the right answers needn't be taken from the wrong ones."""
        if len(self.found.questions) + len(self.mends) >= MOST_QUESTIONS:
            raise too_many()
        right = {answer.rstrip() for answer in typed.right}
        typed = replace(typed, wrong=tuple(w for w in typed.wrong if w.rstrip() not in right))
        question = checking.checked(layouts.in_order(typed, as_written(draft(problem))))
        return replace(self, mends=(*self.mends, Mend(problem.row, problem.text, question)))

    def _mended(self) -> dict[tuple[int, str], Question]:
        return {(mend.row, mend.text): mend.question for mend in self.mends}


def draft(problem: Problem) -> Question:
    return problem.draft or Question(problem.text, ())


def _bounded(found: FileReading) -> FileReading:
    if len(found.questions) > MOST_QUESTIONS:
        raise too_many()
    return found


def _words(question: Question) -> list[list[str]]:
    """Without the spacing, which a browser changes."""
    sides = [question.text, *question.right], [*question.wrong, question.explanation]
    return [" ".join(side).split() for side in sides]
