"""Tries the checks' cases on a pupil's modules. It isn't told the right answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from types import CodeType

from . import observing
from .guard import TYPED, Crash, attempt
from .modules import Modules, Names
from .observing import Picture

Case = tuple[str, ...]
"""Lines of Python. The first creates a board, and the last is a question."""

PROBES = {it.__name__: it for it in (observing.privacy, observing.are_apart, observing.has_rows)}
"""For the questions about what no doctest can see."""


@dataclass(frozen=True)
class Outcome:
    """What came of some lines: the value of the last, or the fault that stopped them."""

    at: int  # the index of that line
    value: str = ""
    printed: str = ""
    fault: Crash | None = None
    picture: Picture = field(default_factory=dict)
    ran: dict[str, int] = field(default_factory=dict)


def try_cases(modules: Modules, cases: Sequence[Case]) -> Iterator[Outcome]:
    """Run each case on fresh modules, and yield its outcome.

    A crash ends them, since an endless loop takes time to find out.
    """
    for case in cases:
        outcome = _try_case(case, modules.fresh() | PROBES)
        yield outcome
        if outcome.fault:
            return


def _try_case(case: Case, names: Names) -> Outcome:
    ran: dict[str, int] = {}
    for at, line in enumerate(case):
        value, printed, fault, reached = attempt(partial(run, line, names))
        ran |= reached
        if fault or at == len(case) - 1:
            break
    return Outcome(at, value or "", printed[:300], fault, look(case[0], names), ran)


def run(line: str, names: Names) -> str:
    return observing.show(eval(_compiled(line), names))


def look(creation: str, names: Names) -> Picture:
    subject = observing.subject_of(creation)
    found: Picture | None = attempt(
        partial(observing.picture, subject, names.get(subject.name))
    ).value
    return found or {}


@cache
def _compiled(line: str) -> CodeType:
    try:
        return compile(line, TYPED, "eval")
    except SyntaxError:  # an assignment, whose value is None
        return compile(line, TYPED, "exec")
