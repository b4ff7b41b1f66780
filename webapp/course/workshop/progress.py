"""Follows a pupil from one run of the tests to the next."""

import time
from dataclasses import replace

from core.marking import marks
from core.marking.exercise import Exercise
from core.marking.marks import Run
from webapp.store.workshop import Progress

UNREADABLE = "unreadable"  # the mistake of a module that Python can't read
STUCK_RUNS, STUCK_SECONDS = 5, 8 * 60  # without passing one more check
SITTING = 40 * 60  # seconds without a run, after which a pupil is taken to have left

Made = dict[str, Progress]
"""One pupil's progress, by the exercise's key."""


def after_a_run(exercise: Exercise, before: Progress, run: Run) -> Progress:
    now = time.time()
    if run.is_unreadable:  # a typo takes nothing off the projector
        latest = replace(before, mistakes=(UNREADABLE,), at=now)
    else:
        works = marks.working(exercise, run)
        latest = replace(
            before,
            passed=run.passed,
            mistakes=tuple(it.check.key for it in marks.mistakes(marks.verdicts(exercise, run))),
            doubted=tuple(part for part in exercise.parts if part not in works),
            mark=marks.mark(exercise.checks, run.passed),
            at=now,
        )
    if len(latest.passed) > before.best or not is_recent(before):
        return replace(latest, best=max(len(latest.passed), before.best), fruitless=0, since=now)
    return replace(latest, fruitless=before.fruitless + 1)


def is_recent(progress: Progress) -> bool:
    return time.time() - progress.at <= SITTING


def seems_stuck(progress: Progress) -> bool:
    if progress.mark == 10 or not is_recent(progress):
        return False
    return progress.fruitless >= STUCK_RUNS or time.time() - progress.since >= STUCK_SECONDS


def working(exercise: Exercise, progress: Progress) -> dict[str, bool]:
    """Say whether each part has passed all its checks, and took part in no mistake."""
    return {
        part: part not in progress.doubted and all(it.key in progress.passed for it in checks)
        for part, checks in exercise.for_pupils.parts.items()
    }
