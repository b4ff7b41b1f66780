"""Compares what a pupil's code did with the model's answers, and gives the mark."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from core.marking.exercise import Check, Exercise
from core.marking.model import expected_of
from core.marking.runner.guard import Crash
from core.marking.runner.trials import Case, Outcome
from core.rounding import rounded

# How a case's lines call the methods that go by a sign.
SIGNS = {
    "__init__": r" = [A-Z]",
    "__getitem__": r"\b[tmn]\[[^]]*\](?! = )",
    "__setitem__": r"\bm\[[^]]*\] = ",
    "__len__": r"len\(m\)",
}


STOPPED = Crash("Stopped", "")
MOST_UNWRITTEN = 50  # methods; each is looked for in every case that fails


@dataclass(frozen=True)
class Reply:
    """One of the runner's: the first is about loading the modules, and the rest about a check."""

    fault: Crash | None = None
    printed: str = ""
    unwritten: tuple[str, ...] = ()
    left_out: int = 0
    check: str = ""
    outcomes: tuple[Outcome, ...] = ()


@dataclass(frozen=True)
class RunnerOutput:
    replies: tuple[Reply, ...]
    stopped: bool  # whether the runner had to be ended


@dataclass(frozen=True)
class Run:
    """What the runner reported. A check that it never reached has no outcomes."""

    fault: Crash | None = None  # while importing
    printed: str = ""
    unwritten: tuple[str, ...] = ()
    left_out: int = 0
    outcomes: Mapping[str, Sequence[Outcome]] = field(default_factory=dict)

    @property
    def is_unreadable(self) -> bool:
        kinds = "SyntaxError", "IndentationError", "TabError"
        return self.fault is not None and self.fault.kind in kinds


class Failure(NamedTuple):
    case: Case
    expected: Outcome
    came: Outcome


class Verdict(NamedTuple):
    check: Check
    passed: bool
    failure: Failure | None = None
    waits_for: str = ""  # a method that is still as the starter code left it


def run_of(answer: RunnerOutput, checks: Mapping[str, Sequence[Case]]) -> Run:
    """Gather the runner's replies into a `Run`.

    `checks` are those that were asked for. The one that the runner never finished has failed.
    """
    if not answer.replies:
        return Run(STOPPED)
    loaded, *done = answer.replies
    outcomes = {reply.check: reply.outcomes for reply in done if reply.check in checks}
    if answer.stopped and (key := next((key for key in checks if key not in outcomes), None)):
        outcomes[key] = (Outcome(len(checks[key][0]) - 1, fault=STOPPED),)
    unwritten = loaded.unwritten[:MOST_UNWRITTEN]
    return Run(loaded.fault, loaded.printed, unwritten, loaded.left_out, outcomes)


def judge(exercise: Exercise, run: Run) -> list[Verdict]:
    return [_verdict(check, exercise.cases[check.key], run) for check in exercise.checks]


def mark(exercise: Exercise, passed: Collection[str]) -> float:
    """Return the mark out of 10, from the keys of the checks that passed. All count the same."""
    return rounded(
        10 * sum(check.key in passed for check in exercise.checks) / len(exercise.checks), 1
    )


def _verdict(check: Check, cases: Sequence[Case], run: Run) -> Verdict:
    outcomes = run.outcomes.get(check.key, ())
    for case, came in zip(cases, outcomes, strict=False):
        expected = expected_of(case)
        if came.fault or came.value != expected.value:
            used = (name for name in run.unwritten if name == check.method or _calls(case, name))
            waits_for = min(used, key=lambda name: name != check.method, default="")
            return Verdict(check, False, Failure(case, expected, came), waits_for)
    return Verdict(check, passed=len(outcomes) >= len(cases))


def _calls(case: Case, method: str) -> bool:
    return bool(re.search(SIGNS.get(method, rf"\b{re.escape(method)}\("), "\n".join(case)))
