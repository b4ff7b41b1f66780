"""Gathers what is found in a bank, one entry after another."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from core.game import Refused
from core.questions.question import Question
from webapp.questions import pictures
from webapp.questions.formats import checking
from webapp.questions.formats.findings import (
    MOST_QUESTIONS,
    FileReading,
    Problem,
    excerpt,
    listed,
    too_many,
)
from webapp.questions.pictures import Picture
from webapp.web.language import _, explain

T = TypeVar("T")

MOST_PICTURES = 200  # to shrink, which takes a while. Those that we exported need none
MOST_READ = 40  # of one question's answers; the rest of a longer list isn't worth the time
MOST_TAGS = 500_000
MOST_LINES = 200_000


class Bank:
    """A reader calls `start`, then `note` and `doubt` as it goes, and `add` with what it made."""

    def __init__(self) -> None:
        self._questions: list[Question] = []
        self._problems: list[Problem] = []
        self._notes: defaultdict[str, dict[int, None]] = defaultdict(dict)  # the rows of each
        self._pictures: dict[bytes, Picture] = {}
        self._entries = self._tags = self._row = self._shrunk = self._pixels = 0
        self._source = self._doubt = ""

    def start(self, row: int, source: str) -> None:
        self._row, self._source, self._doubt = row, source, ""
        self._entries += 1
        if self._entries > MOST_QUESTIONS + 100:  # the exact count is of questions alone
            raise too_many()

    def note(self, remark: str) -> None:
        """The question is kept, and the teacher is told what was assumed or left out."""
        self._notes[remark][self._row] = None

    def doubt(self, why: str) -> None:
        """The question waits for the teacher to mend it."""
        self._doubt = self._doubt or why

    def add(self, draft: Question) -> None:
        if len(draft.explanation) > checking.LONGEST_TEXT:
            self.note(_("Its feedback was too long, and was cut short."))
            kept = draft.explanation[: checking.LONGEST_TEXT - 1]
            draft = replace(draft, explanation=re.sub(r"!\[[^\[\]]*(\]\([\w:]*)?$", "", kept) + "…")
        try:
            question = checking.checked(draft)
        except Refused as refusal:
            self.doubt(explain(refusal))
        if self._doubt:
            source = excerpt(self._source or draft.text)
            after = len(self._questions)
            self._problems.append(Problem(self._row, self._doubt, source, draft, after))
        else:
            self._questions.append(question)

    def unsupported(self, kind: str) -> None:
        self.doubt(_("Questions of the type “%(kind)s” can't be asked here.", kind=excerpt(kind)))

    def first_of(self, answers: list[T]) -> list[T]:
        if len(answers) > MOST_READ:
            self.doubt(_("It has too many answers."))
        return answers[:MOST_READ]

    def picture(self, content: bytes, description: str) -> str:
        """What the text says in its place."""
        if content not in self._pictures:
            if self._shrunk >= MOST_PICTURES or self._pixels > pictures.MOST_SURPLUS:
                raise pictures.too_many()
            try:
                self._pixels += pictures.surplus(content)
                self._pictures[content] = pictures.shrunk(content)
            except Refused as refusal:
                self.count_tags(MOST_TAGS // 1000)
                self.note(explain(refusal))
                return description
            self._shrunk += self._pictures[content].content != content
        return self._pictures[content].named(description or _("Picture"))

    def count_tags(self, count: int) -> None:
        """So that no file keeps the server busy for long."""
        self._tags += count
        if self._tags > MOST_TAGS:
            raise too_intricate()

    def reading(self, terms: bool = False) -> FileReading:
        return FileReading(
            tuple(self._questions),
            tuple(self._problems),
            tuple(_located(remark, list(rows)) for remark, rows in self._notes.items()),
            tuple(dict.fromkeys(self._pictures.values())),
            terms,
        )


def numbered(text: str) -> Iterator[tuple[int, str]]:
    if text.count("\n") > MOST_LINES:
        raise too_many()
    return enumerate(text.split("\n"), 1)


def too_intricate() -> Refused:
    return Refused("This file has too much markup, or nests it too deeply. Export fewer questions.")


def _located(remark: str, rows: list[int]) -> str:
    if len(rows) == 1:
        return _("Row %(row)s: %(remark)s", row=rows[0], remark=remark)
    return _("Rows %(rows)s: %(remark)s", rows=listed(rows), remark=remark)
