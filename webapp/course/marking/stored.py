"""Reads and writes markings. Each keeps its exercises as they were, so no edit changes a mark."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from core.marking.exercise import Exercise
from core.marking.reading import exercise_of
from webapp.course import catalogue
from webapp.course.marking.pupils import MarkedPupil
from webapp.course.marking.versions import BETTER_ON_OURS, NO_BOARD
from webapp.store import markings as store
from webapp.store.codec import Fields, codec
from webapp.store.database import Readable

# A pupil's work is written with its exercise's key, and `_pupil` puts the exercise back.
HOOKS: Mapping[type, Any] = {Exercise: (lambda exercise: exercise.key, lambda exercise: exercise)}


def copy_of(exercises: Sequence[Exercise]) -> str:
    return json.dumps([[it.key, dict(it.files), it.is_built_in] for it in exercises])


def pupils(db: Readable, marking_id: str) -> list[MarkedPupil]:
    exercises = _exercises(store.exercises(db, marking_id))
    return [_pupil(text, exercises) for text in store.pupils(db, marking_id)]


def pupil(db: Readable, marking_id: str, number: int) -> MarkedPupil | None:
    text = store.pupil(db, marking_id, number)
    return _pupil(text, _exercises(store.exercises(db, marking_id))) if text else None


@lru_cache(8)  # it is needed for each pupil's each job
def _exercises(copy: str | None) -> dict[str, Exercise]:
    if copy is None:
        return {it.key: it for it in catalogue.of_the_course()}
    return {
        key: replace(exercise_of(files, key), is_built_in=is_built_in)
        for key, files, is_built_in in json.loads(copy)
    }


def _pupil(text: str, exercises: Mapping[str, Exercise]) -> MarkedPupil:
    fields = json.loads(text)
    for work in fields["works"]:
        if "module" in work:
            _upgrade_from_format_2(work, exercises[work["module"]])
        work["exercise"] = exercises[work["exercise"]]
    return codec.build(fields, MarkedPupil)


def _upgrade_from_format_2(work: Fields, exercise: Exercise) -> None:
    """Format 2 had no given modules, and lent another text of the course's TaulerSE."""
    work["exercise"] = work.pop("module")
    for version in work["versions"]:
        run = version["run"]
        run["passed"] = version.pop("passed")
        run["failures"] = dict(_failures_of_format_2(run.pop("outcomes"), exercise))
        version["sources"] = {**exercise.given, **version["sources"]}
        if any(note["message"] in (NO_BOARD, BETTER_ON_OURS) for note in version["notes"]):
            version["sources"]["taulers"] = catalogue.lent_source()


def _failures_of_format_2(outcomes: Fields, exercise: Exercise) -> Iterator[tuple[str, Fields]]:
    """Format 2 kept what came of each case of a failed check, but not the case's lines."""
    imports = [f"from {module} import *" for module in exercise.imports]
    for key, each in outcomes.items():
        cases = _cases_of_format_2()[exercise.key][key]
        for (*lines, expected), came in zip(cases, each, strict=False):
            if came["fault"] or came["value"] != expected:
                places = (it.split() for it in came["ran"])
                names = (name for file, name in places if file == f"{exercise.module}.py")
                came["ran"] = [*filter(str.isidentifier, names)]
                tried = lines[: max(0, came["at"]) + 1]
                trials = [[line, ""] for line in (*imports, *tried)]
                expected = expected if tried == lines else ""
                yield key, {"trials": trials, "expected": expected, "came": came}
                break


@cache
def _cases_of_format_2() -> dict[str, dict[str, list[list[str]]]]:
    """Return each case's lines and then its right answer, by exercise and by check."""
    path = Path(__file__).with_name("format-2-cases.json")
    cases: dict[str, dict[str, list[list[str]]]] = json.loads(path.read_text("utf-8"))
    return cases
