"""What to show a pupil of a check that has failed. It blames only what the evidence shows."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from core.marking.exercise import Check, Example, Exercise
from core.marking.marks import Failure
from core.marking.model import Model
from core.marking.reading import imported_by
from core.marking.runner.guard import Crash
from core.marking.runner.observing import Picture, ScriptBoard, subject_in
from core.marking.runner.trials import Outcome
from core.marking.tables import BoardTable
from webapp.course.wording import said
from webapp.course.workshop import answers, explanations, scripts
from webapp.course.workshop.pictures import Gems, Snakes, picture_of, side_by_side
from webapp.web.language import _

YIELD = re.compile(r"^[^#\n]*\byield\b", re.MULTILINE)
KEEPS_A_NONE = re.compile(r"(=|\breturn) *[\w.]+\.(?P<method>append|sort|reverse)\(")


class Place(NamedTuple):
    """A line of the module that is being written."""

    number: int
    text: str


class Error(NamedTuple):
    meaning: str
    pythons_words: str
    place: Place | None  # where it was raised
    elsewhere: str  # the file and line, if it is in another module


class Finding(NamedTuple):
    lines: Sequence[str]  # of the check, as far as the one that went wrong
    session: str  # the same at a prompt, with the answers before that one
    lead_up: Sequence[str]  # of the checks before it, which those lines may need
    typed: str  # into a program
    expected: str
    came: str
    error: Error | None
    place: Place | None  # that returned the wrong value
    printed: str
    cause: str  # only if the evidence shows it
    ran: Sequence[str]  # if several functions or modules took part, as any may have the mistake
    hints: Sequence[str]  # for the asking, as they may not apply
    boards: Sequence[Gems | Snakes]  # as it should be, and then the pupil's if that differs
    is_board_right: bool  # whether a lone board has the right answer, which an error kept from them
    script: scripts.Script  # for stepping through it


class Code(NamedTuple):
    module: str
    source: str

    def place(self, number: int) -> Place | None:
        lines = self.source.split("\n")
        return Place(number, lines[number - 1].strip()) if 1 <= number <= len(lines) else None

    def returned(self, came: Outcome) -> Place | None:
        """Return the line that gave a value. A function that only comes to its end has none."""
        place = self.place(came.returned_at)
        return place if place and re.search(r"\b(return|yield)\b", place.text) else None

    def error(self, fault: Crash) -> Error:
        own, file = fault.module in (self.module, ""), f"{fault.module}.py"
        where = "" if own else _("%(file)s, line %(line)s", file=file, line=fault.line)
        place = self.place(fault.line) if own else None
        meaning = explanations.meaning(fault, self.source, place.text if place else "")
        return Error(meaning, explanations.pythons_words(fault), place, where)


def finding_of(exercise: Exercise, check: Check, failure: Failure, source: str) -> Finding:
    code, came = Code(exercise.module, source), failure.came
    *earlier, last = (trial.source for trial in failure.trials)
    lines = [line for line in earlier if not imported_by(line)] + ([last] if last else [])
    is_told_apart = came.fault or not last  # otherwise nothing shown is the value None
    error, cause = code.error(came.fault) if came.fault else None, _cause(failure, code)
    if error and _lacks_a_yield(exercise, failure, source):
        meaning = _("Your code has no yield, so it isn't a generator.")
        error, cause = error._replace(meaning=meaning), ""
    ran = _took_part(exercise, came)
    return Finding(
        lines=lines,
        session=_session(check, failure) if last else "",
        lead_up=[it.source for it in (*exercise.lead_up(check), *failure.trials[:-1])],
        typed=failure.trials[-1].typed.rstrip("\n"),
        expected=failure.expected.rstrip("\n"),
        came=came.value.rstrip("\n") or ("" if is_told_apart or not came.gave_none else "None"),
        error=error,
        place=code.returned(came) if failure.expected and not _only_prints_more(failure) else None,
        printed=came.printed if came.printed not in came.value else "",
        cause=cause,
        ran=ran if ran[1:] else (),
        script=scripts.of_a_failure(exercise, check, failure),
        hints=_hints(check, ran),
        boards=_boards(exercise, lines, failure),
        is_board_right=bool(error and failure.expected and exercise.is_built_in),
    )


def as_snakes(subject: ScriptBoard, value: str, otherwise: Picture) -> Picture:
    """Return the board that a list of (head, tail) describes."""
    pairs = re.findall(r"\(([0-9]{1,3}), ([0-9]{1,3})\)", value)
    return {subject.square(int(head)): tail for head, tail in pairs} if pairs else otherwise


def _session(check: Check, failure: Failure) -> str:
    """Write the check's lines. Each has its answer, except the one that went wrong."""
    wants = {n: it.want for n, it in enumerate(check.examples[: len(failure.trials) - 1])}
    examples = [Example(trial, wants.get(n, "")) for n, trial in enumerate(failure.trials)]
    return answers.session_of(examples)


def _took_part(exercise: Exercise, came: Outcome) -> list[str]:
    """List the functions that ran, and the pupil's other modules. `taulers` may be a lent one."""
    not_theirs = {*exercise.given, "taulers"}
    return [*came.ran, *(f"{it}.py" for it in came.other_modules if it not in not_theirs)]


def _hints(check: Check, ran: Sequence[str]) -> list[str]:
    """A check's hints are about the method that it is listed under, which may well be right."""
    hints = [said(hint) for hint in check.hints]
    if hints and ran[1:] and check.part in ran:
        hints[0] = _("If the mistake is in %(method)s:", method=check.part) + f" {hints[0]}"
    return hints


def _lacks_a_yield(exercise: Exercise, failure: Failure, source: str) -> bool:
    """Say whether the check itself couldn't loop over what should have been a generator."""
    fault = failure.came.fault
    if not fault or fault.module or not re.search("not iterable|not an iterator", fault.message):
        return False
    return bool(YIELD.search(exercise.solution)) and not YIELD.search(source)


def _cause(failure: Failure, code: Code) -> str:
    came, expected, got = failure.came, failure.expected.strip(), failure.came.value.strip()
    is_none = came.gave_none or (came.fault and "'NoneType'" in came.fault.message)
    if is_none and came.printed and expected:
        return _("Printing a value isn't returning it.")
    if came.fault:
        return _cause_of_an_error(came.fault, code.source)
    if imported_by(failure.trials[-1].source):
        return _(
            "Your module prints as it is imported. Put your own trials under "
            'if __name__ == "__main__": and indent them.'
        )
    if got and not expected and failure.trials[-1].source:
        if came.printed:
            return _("This line should print nothing. Printing a value isn't returning it.")
        return _("This line should give nothing back, and it has returned a value.")
    if came.gave_none and expected:
        return _cause_of_none(code, code.returned(came))
    if _only_prints_more(failure):
        return _("The value is right, but your code prints something too. Take that print away.")
    if expected and got and expected.strip("'") == got.strip("'") and expected != got:
        return _("One of these is a text, in quotation marks, and the other isn't.")
    if expected and "".join(expected.split()) == "".join(got.split()):
        return _("They differ only in spaces or line breaks.")
    if expected and expected.casefold() == got.casefold():
        return _("They differ only in capital letters.")
    return "" if failure.trials[-1].source else _cause_in_a_program(expected, got)


def _cause_of_an_error(fault: Crash, source: str) -> str:
    heir = re.search(r"^class (\w+)\((?!object\))\w+\):", source, re.MULTILINE)
    is_missing = heir and fault.message.startswith(f"'{heir[1]}' object has no attribute")
    if is_missing and "def __init__" in source and ".__init__(" not in source:
        return _("Your __init__ doesn't call the inherited one, with super().__init__(...).")
    return ""


def _cause_of_none(code: Code, place: Place | None) -> str:
    if not place:
        return _("None is what comes when no return is reached.")
    if found := KEEPS_A_NONE.search(code.source):
        return _("%(method)s changes the list, and returns None.", method=found["method"])
    return ""


def _cause_in_a_program(expected: str, got: str) -> str:
    if re.search(r"\{\w+\}", got) and "{" not in expected:
        return _("To fill in the variables between { and }, put an f before the quotes.")
    if expected and re.search(r"[?:]\s*$", got.removesuffix(expected)) and got.endswith(expected):
        return _("The answer is right, but there is more before it. Put questions inside input().")
    if expected and got.endswith(f" {expected}") and not re.search(r"\d", got[: -len(expected)]):
        return _("The answer is right, but there are words before it. Print only what is asked.")
    return ""


def _only_prints_more(failure: Failure) -> bool:
    came = failure.came
    is_last = f"\n{came.value}".endswith(f"\n{failure.expected}")
    return bool(came.printed and came.returned_at and not came.gave_none and is_last)


def _boards(exercise: Exercise, lines: Sequence[str], failure: Failure) -> list[Gems | Snakes]:
    if isinstance(exercise.settings.board, BoardTable):
        return answers.of_a_failure(exercise.settings.board, failure)
    if not (exercise.settings.board == "object" and (subject := subject_in(lines))):
        return []
    theirs, asked = failure.came.picture, _asked(lines[-1])
    if not exercise.is_built_in:  # so its lines are a user's, and aren't run here
        return [picture_of(subject, theirs, asked)]
    model = Model()
    for line in lines:
        with suppress(NameError):  # a look inside the pupil's object
            model.run(line)
    ours = model.outcome().picture
    if failure.came.fault:
        return [picture_of(subject, ours, asked)]
    if "iter_serps" in lines[-1] and ours == theirs:
        values = failure.expected, failure.came.value
        ours, theirs = (as_snakes(subject, value, ours) for value in values)
    if ours != theirs:
        return side_by_side(subject, [ours, theirs])
    return [picture_of(subject, ours, asked)]


def _asked(question: str) -> list[str]:
    """List the squares, cells and tokens that a question names.

    >>> _asked("t[3], m.es_interior((0, 1)), p.posicio['blau'] - start")
    ['t[3]', "p.posicio['blau']", 'm[0, 1]']
    """
    cells = [f"m[{cell}]" for cell in re.findall(r"\((\d+, \d+)\)", question)]
    return re.findall(r"\w(?:\.posicio)?\[[^]]*\]", question) + cells
