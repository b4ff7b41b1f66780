"""Compares what a pupil's code did with what the checks want, and gives the mark."""

import doctest
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from core.marking.exercise import Check, Example, Exercise
from core.marking.runner.guard import MOST_PRINTED, Crash
from core.marking.runner.trials import Outcome, Trial
from core.rounding import rounded

STOPPED = Crash("Stopped", "")
MOST_KEPT = 2000  # characters of a wrong answer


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
class Failure:
    trials: tuple[Trial, ...]  # the check's, as far as the one that went wrong
    expected: str
    came: Outcome  # its `ran` and `other_modules` cover all those trials


@dataclass(frozen=True)
class Run:
    """How a pupil's code did. A check that was never reached has neither passed nor failed."""

    fault: Crash | None = None  # while importing
    printed: str = ""
    unwritten: tuple[str, ...] = ()
    left_out: int = 0
    passed: tuple[str, ...] = ()
    failures: Mapping[str, Failure] = field(default_factory=dict)

    @property
    def is_unreadable(self) -> bool:
        kinds = "SyntaxError", "IndentationError", "TabError"
        return self.fault is not None and self.fault.kind in kinds and not self.passed

    @property
    def stopped_at(self) -> list[str]:
        """List the checks during which the runner had to be ended."""
        return [key for key, failure in self.failures.items() if failure.came.fault == STOPPED]


class Verdict(NamedTuple):
    check: Check
    passed: bool
    failure: Failure | None = None
    waits_for: str = ""  # a function that it ran, and that is still as the starter left it

    @property
    def is_a_mistake(self) -> bool:
        return self.failure is not None and not self.waits_for


def judge(exercise: Exercise, answer: RunnerOutput, without: Collection[str] = ()) -> Run:
    """Judge the answer to `exercise.job(without)`. The check that never finished has failed."""
    if not answer.replies:
        return Run(STOPPED)
    loaded, *done = answer.replies
    outcomes = {reply.check: reply.outcomes for reply in done}
    passed, failures = [], {}
    for check in (check for check in exercise.checks if check.key not in without):
        if len(outcomes.get(check.key, ())) != len(check.examples):
            if answer.stopped:
                failures[check.key] = stopped_in(check)
            break
        if failure := _first_failure(check, outcomes[check.key], exercise.settings.lenient):
            failures[check.key] = failure
        else:
            passed.append(check.key)
    # A doctest may type into a module as it imports it, and importing it alone then proves nothing.
    is_harmless = len(passed) == len(exercise.checks) and not exercise.settings.lenient
    about = (
        None if is_harmless else loaded.fault,
        loaded.printed[:MOST_KEPT],
        loaded.unwritten,
        loaded.left_out,
    )
    return Run(*about, tuple(passed), failures)


def stopped_in(check: Check) -> Failure:
    return Failure(tuple(example.trial for example in check.examples), "", Outcome(fault=STOPPED))


def verdicts(exercise: Exercise, run: Run) -> list[Verdict]:
    found = []
    for check in exercise.checks:
        failure = run.failures.get(check.key)
        used = {check.part, *failure.came.ran} if failure else set()
        unwritten = (name for name in run.unwritten if name in used)
        waits_for = min(unwritten, key=lambda name: name != check.part, default="")
        found.append(Verdict(check, check.key in run.passed, failure, waits_for))
    return found


def mistakes(judged: Sequence[Verdict]) -> list[Verdict]:
    """List the checks that failed. One goes last if another failed with just some of its calls."""
    failed = [it for it in judged if it.is_a_mistake]
    ran = {it.check.key: set(it.failure.came.ran) for it in failed if it.failure}
    return sorted(failed, key=lambda it: any(other < ran[it.check.key] for other in ran.values()))


def working(exercise: Exercise, run: Run) -> list[str]:
    """List the parts that have passed all their checks, and took part in no other's mistake."""
    judged = verdicts(exercise, run)
    doubted = {it.check.part for it in judged if not it.passed}
    for verdict in judged:
        if verdict.failure and verdict.is_a_mistake:
            doubted.update(verdict.failure.came.ran)
    return [part for part in exercise.parts if part not in doubted]


def mark(checks: Sequence[Check], passed: Collection[str]) -> float:
    """Return the mark out of 10. All the checks count the same, and only all of them make 10."""
    count = sum(check.key in passed for check in checks)
    return 10 if count == len(checks) else min(9.9, rounded(10 * count / len(checks), 1))


def _first_failure(check: Check, outcomes: Sequence[Outcome], lenient: bool) -> Failure | None:
    ran: dict[str, None] = {}
    others: set[str] = set()
    for at, (example, came) in enumerate(zip(check.examples, outcomes, strict=True)):
        ran |= dict.fromkeys(came.ran)
        others.update(came.other_modules)
        is_excused = lenient and not example.want and not came.fault
        if not (is_excused or _agrees(example, came)):
            trials = tuple(it.trial for it in check.examples[: at + 1])
            came = replace(came, ran=tuple(ran), other_modules=tuple(sorted(others)))
            came = replace(came, at=at, value=came.value[:MOST_KEPT])
            return Failure(trials, (example.raises or example.want)[:MOST_KEPT], came)
    return None


def _agrees(example: Example, came: Outcome) -> bool:
    """Decide as `doctest.DocTestRunner` does."""
    if not example.trial.source:
        return not came.fault and _tidy(example.want) in map(_tidy, transcripts(came))
    same, flags = doctest.OutputChecker().check_output, example.flags
    if not came.fault:
        return len(came.value) < MOST_PRINTED and same(example.want, came.value, flags)
    if example.raises is None or not came.raised:
        return False
    is_same_kind = same(_kind(example.raises), _kind(came.raised), flags)
    ignores_detail = bool(flags & doctest.IGNORE_EXCEPTION_DETAIL)
    return same(example.raises, came.raised, flags) or (ignores_detail and is_same_kind)


def _kind(last_line: str) -> str:
    r"""
    >>> _kind("serps.Fora: no 3.5\n")
    'Fora'
    """
    return last_line.partition("\n")[0].partition(":")[0].rpartition(".")[2]


def transcripts(came: Outcome) -> Iterator[str]:
    """Yield what a program printed: alone, with its prompts, and as a terminal shows it."""
    yield came.value
    for with_answers in False, True:
        text = came.value
        for at, prompt, answer in reversed(came.asked):
            text = text[:at] + prompt + (f"{answer}\n" if with_answers else "") + text[at:]
        yield text


def _tidy(printed: str) -> list[str]:
    """Leave out what nobody can see: spaces at the end of a line, and empty lines at the end."""
    return [line.rstrip() for line in printed.rstrip().split("\n")]
