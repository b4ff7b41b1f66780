"""Finds what the visitor has of an exercise: their code, and the modules that it may import."""

from typing import NamedTuple

from flask import abort

from core.marking.exercise import Exercise, Settings
from webapp.course import catalogue
from webapp.course.workshop import activity, lending, tasks
from webapp.model import Person, Room
from webapp.store import workshop as store
from webapp.store.workshop import Draft
from webapp.views.context import rooms
from webapp.web.visitor import current_person

# A module that is saved like any exercise's. It has no checks, so it is in no catalogue.
PLAYGROUND = Exercise(
    key="playground",
    module="playground",
    files={"playground.py": ""},
    settings=Settings(lines=500_000),
    sessions=(),
    defines=(),
    imports=(),
    given={},
)


class Neighbours(NamedTuple):
    """An exercise's place among the others, and the keys of those on each side, if any."""

    number: int
    among: int
    before: str = ""
    after: str = ""


def find(key: str) -> Exercise | None:
    """Return what a pupil can write code for: an exercise, or the playground."""
    return PLAYGROUND if key == PLAYGROUND.key else catalogue.find(rooms().db, key)


def exercise_at(key: str) -> Exercise:
    """Return an exercise as a pupil may have it, without its hidden checks."""
    return (find(key) or abort(404)).for_pupils


def neighbours(exercise: Exercise, room: Room | None) -> Neighbours:
    """Place an exercise among the room's, or else on the path. If it is in neither, it is 0."""
    for keys in activity.workshop_in(room).modules if room else (), tuple(catalogue.built_in()):
        if exercise.key in keys:
            at, ends = keys.index(exercise.key), ("", *keys, "")
            return Neighbours(at + 1, len(keys), ends[at], ends[at + 2])
    return Neighbours(0, 0)


def draft_of(exercise: Exercise, person: Person | None = None) -> Draft:
    stored = store.drafts(rooms().db, person or current_person()).get(exercise.key)
    return stored or Draft(tasks.starter(exercise))


def marks(person: Person | None = None) -> dict[str, float]:
    """Return the mark of the visitor's latest run of each exercise, by its key."""
    person = person or current_person()
    made = store.progress(rooms().db, [person])[person]
    return {key: latest.mark for key, latest in made.items() if latest.at}


def beside(exercise: Exercise, person: Person | None = None) -> dict[str, str]:
    """Return the source of the visitor's other modules, and of those that the exercise gives."""
    drafts = store.drafts(rooms().db, person or current_person())
    own = {module: drafts[key].source for module, key in _written(person).items()}
    own.pop(exercise.module, None)
    return own | dict(exercise.given)


def boards_for(exercise: Exercise, person: Person | None = None) -> dict[str, str]:
    """Return the sources of `taulers` that an exercise may stand on, the default first."""
    if not exercise.needs_taulers:
        return {}
    key = _written(person).get("taulers", "taulers")
    own = {"own": draft_of(exercise_at(key), person).source}
    lent = lending.lent_to(rooms(), person or current_person())
    if lent is None:
        return own
    return own | {"lent": lent} if marks(person).get(key) == 10 else {"lent": lent} | own


def sources_of(person: Person, exercise: Exercise) -> dict[str, str]:
    """Return the modules that a pupil's own page starts with, for their teacher to run."""
    sources = beside(exercise, person)
    if boards := boards_for(exercise, person):
        sources["taulers"] = next(iter(boards.values()))
    return sources | {exercise.module: draft_of(exercise, person).source}


def _written(person: Person | None) -> dict[str, str]:
    """Return the key of the exercise in which someone has written each module.

    A teacher's exercise may have the same module as another. The one with the best mark counts.
    """
    drafts, earned = store.drafts(rooms().db, person or current_person()), marks(person)
    keys = sorted(drafts, key=lambda key: earned.get(key, -1))
    found = catalogue.find_all(rooms().db, keys)
    return {it.module: it.key for it in found if not drafts[it.key].is_starter}
