"""What to show a pupil when their code and the model's disagree."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.marking.marks import Failure, Verdict
from core.marking.model import expected_of
from core.marking.runner.guard import Crash
from core.marking.runner.observing import Picture, ScriptBoard, subject_of
from core.marking.runner.trials import PROBES, Outcome
from webapp.course.workshop import explanations
from webapp.course.workshop.pictures import Gems, Snakes, picture_of, side_by_side
from webapp.web.language import _


class Place(NamedTuple):
    """A line of the module that is being written."""

    number: int
    text: str


class Error(NamedTuple):
    meaning: str
    pythons_words: str
    place: Place | None
    elsewhere: str  # the file and line, if it is in another module


class Finding(NamedTuple):
    lines: Sequence[str]  # that lead up to it; none where the question isn't one to type
    expected: str
    came: str
    error: Error | None
    place: Place | None
    printed: str
    hint: str
    boards: Sequence[Gems | Snakes]  # the model's, and then the pupil's if that differs


class Code(NamedTuple):
    module: str
    source: str

    def place(self, number: int) -> Place | None:
        lines = self.source.split("\n")
        return Place(number, lines[number - 1].strip()) if 1 <= number <= len(lines) else None

    def last_in(self, method: str, outcome: Outcome) -> Place | None:
        return self.place(outcome.ran.get(f"{self.module}.py {method}", 0))

    def error(self, fault: Crash) -> Error:
        own, file = fault.module in (self.module, ""), f"{fault.module}.py"
        where = "" if own else _("%(file)s, line %(line)s", file=file, line=fault.line)
        place = self.place(fault.line) if own else None
        meaning = explanations.meaning(fault, self.source, place.text if place else "")
        return Error(meaning, explanations.pythons_words(fault), place, where)


def finding_of(verdict: Verdict, failure: Failure, code: Code) -> Finding:
    case, expected, came = failure
    hint, place = _(verdict.check.hint), code.last_in(verdict.check.method, came)
    if came.value == "None" or (came.fault and "'NoneType'" in came.fault.message and came.printed):
        hint = f"{_why_none(came)} {hint}"
    if came.fault:
        lines, error = case[: max(0, came.at) + 1], code.error(came.fault)
        value = expected.value if lines == case and not _is_probe(case[-1]) else ""
        boards = [picture_of(subject_of(case[0]), expected_of(lines).picture, _asked(lines[-1]))]
        place = None if error.place else place
        return Finding(lines, value, "", error, place, came.printed, hint, boards)
    if _is_probe(case[-1]):
        return Finding((), "", "", None, place, "", hint, ())
    boards = _boards(failure)
    return Finding(case, expected.value, came.value, None, place, came.printed, hint, boards)


def _why_none(came: Outcome) -> str:
    if came.printed:
        return _("Printing a value isn't returning it.")
    return _("None is what comes when no return is reached.")


def _is_probe(question: str) -> bool:
    return question.startswith(tuple(PROBES))


def _boards(failure: Failure) -> list[Gems | Snakes]:
    case, expected, came = failure
    subject, ours, theirs = subject_of(case[0]), expected.picture, came.picture
    if "iter_serps" in case[-1] and ours == theirs:
        ours, theirs = (
            as_snakes(subject, expected.value, ours),
            as_snakes(subject, came.value, ours),
        )
    if ours != theirs:
        return side_by_side(subject, [ours, theirs])
    return [picture_of(subject, ours, _asked(case[-1]))]


def as_snakes(subject: ScriptBoard, value: str, otherwise: Picture) -> Picture:
    """A list of (head, tail) as the board that it describes."""
    pairs = re.findall(r"\(([0-9]{1,3}), ([0-9]{1,3})\)", value)
    return {subject.square(int(head)): tail for head, tail in pairs} if pairs else otherwise


def _asked(question: str) -> list[str]:
    """The squares, cells and tokens that a question names.

    >>> _asked("t[3], m.es_interior((0, 1)), p.posicio['blau'] - start")
    ['t[3]', "p.posicio['blau']", 'm[0, 1]']
    """
    cells = [f"m[{cell}]" for cell in re.findall(r"\((\d+, \d+)\)", question)]
    return re.findall(r"\w(?:\.posicio)?\[[^]]*\]", question) + cells
