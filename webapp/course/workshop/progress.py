"""Follows a pupil from one run of the tests to the next."""

import time
from collections.abc import Sequence

from core.marking.exercise import Exercise
from core.marking.marks import Run, Verdict
from webapp.store.workshop import Progress

UNREADABLE = "unreadable"  # the mistake of a module that Python can't read
STUCK_RUNS, STUCK_SECONDS = 5, 8 * 60  # without passing one more check
SITTING = 40 * 60  # seconds without a run, after which a pupil is taken to have left


def after_a_run(before: Progress, run: Run, verdicts: Sequence[Verdict]) -> Progress:
    now = time.time()
    passed = tuple(it.check.key for it in verdicts if it.passed)
    mistakes = tuple(it.check.key for it in verdicts if it.failure and not it.waits_for)
    if run.is_unreadable:  # a typo takes nothing off the projector
        passed, mistakes = before.passed, (UNREADABLE,)
    if len(passed) > before.best or not is_recent(before):
        return Progress(passed, mistakes, max(len(passed), before.best), 0, now, now)
    return Progress(passed, mistakes, before.best, before.fruitless + 1, before.since, now)


def is_recent(progress: Progress) -> bool:
    return time.time() - progress.at <= SITTING


def seems_stuck(exercise: Exercise, progress: Progress) -> bool:
    if len(progress.passed) == len(exercise.checks) or not is_recent(progress):
        return False
    return progress.fruitless >= STUCK_RUNS or time.time() - progress.since >= STUCK_SECONDS


def working(exercise: Exercise, progress: Progress) -> dict[str, bool]:
    """Whether each method has passed all its checks."""
    return {
        method: all(check.key in progress.passed for check in checks)
        for method, checks in exercise.methods.items()
    }
