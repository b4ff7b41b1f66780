"""Tells the stepper what to run. `Script`, in the runner's `tracing.py`, explains the fields."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import takewhile

from core.marking.exercise import Check, Exercise
from core.marking.marks import Failure
from core.marking.reading import imported_by
from core.marking.runner.replay import fingerprint
from webapp.course import catalogue

Script = dict[str, object]

ENDS_OF_INPUT = 3  # after what a check types, so that asking for more fails as it did there


def of_the_exercise(exercise: Exercise) -> Script:
    """Return what all of an exercise's scripts have."""
    board = exercise.settings.board
    return {
        "loading": exercise.loading(),
        "given": list(exercise.given),
        "lent": fingerprint(catalogue.lent_source()),
        "board": board if isinstance(board, str) else asdict(board),
    }


def of_a_failure(exercise: Exercise, check: Check, failure: Failure) -> Script:
    script = of_the_exercise(exercise) | {"expected": failure.expected.rstrip("\n")}
    if fault := failure.came.fault:
        script["error"] = fault.kind
    *earlier, last = failure.trials
    if not last.source:
        return script | {"answers": [*last.typed.splitlines(), *[None] * ENDS_OF_INPUT]}
    imports = list(takewhile(lambda it: imported_by(it.source), earlier))
    return script | {
        "inside": any(it.inside for it in exercise.sessions if check in it.checks),
        "lead_up": [it.source for it in (*exercise.lead_up(check), *imports)],
        "lines": [it.source for it in failure.trials[len(imports) :]],
    }


def of_a_game(exercise: Exercise, lines: Sequence[str], call: str, expected: str) -> Script:
    """Return the lines that repeat a difference. They open at the last that is `call`, if any."""
    opens_at = max((n for n, line in enumerate(lines) if line == call), default=-1)
    script = {"inside": True, "lines": lines, "opens_at": opens_at, "expected": expected}
    return of_the_exercise(exercise) | script
