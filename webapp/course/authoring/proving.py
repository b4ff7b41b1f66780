"""Prepares the run in which a solution must earn 10. The author's browser does the running."""

from core.game import Refused
from core.marking.exercise import Exercise, Files
from core.marking.reading import modules_in, named, needed_by, settings_in
from webapp.course import catalogue
from webapp.course.authoring.edits import module_of, unused_in
from webapp.course.authoring.sorting import other_solutions
from webapp.course.workshop import lending, reports
from webapp.model import TEACHER, Person
from webapp.rooms.rooms import Rooms
from webapp.store import exercises as store
from webapp.web.language import N_

NO_CHECKS = N_("No check expects anything yet, so any code would get 10. Add a check.")


def fit_to_set(files: Files, key: str) -> Exercise:
    """Read an exercise, and refuse one that would give itself away."""
    if not (named(files, "*.out") or any(">>>" in text for text in files.values())):
        raise Refused(NO_CHECKS)
    exercise = catalogue.read(key, files)
    shown = exercise.for_pupils
    if rivals := other_solutions({**shown.given, shown.module: shown.solution}, shown.module):
        raise Refused(
            "%(file)s is another solution, and pupils would be given it. Remove that file.",
            file=f"{rivals[0]}.py",
        )
    if unused := unused_in(exercise):
        raise Refused(
            "Nothing imports %(file)s, and pupils would be given it. Remove that file, or import "
            "it in the starter code.",
            file=unused[0],
        )
    for file in named(files, "starter.*py"):
        if files[file].split() == exercise.solution.split():
            raise Refused("%(file)s is the same as the solution, and pupils get it.", file=file)
    examples = [example for check in shown.checks for example in check.examples]
    if not any(it.want or it.trial.source.startswith("assert") for it in examples):
        raise Refused(NO_CHECKS)
    if len(exercise.solution) > reports.LONGEST_SOURCE:
        raise Refused(
            "A module can have up to %(most)s characters, so this one isn't saved.",
            most=reports.LONGEST_SOURCE,
        )
    return exercise


def below(rooms: Rooms, person: Person, files: Files) -> dict[str, str]:
    """Return the solutions of the exercises that some files build on, if a person may have them."""
    if not (wanted := settings_in(files).builds_on):
        return {}
    known: dict[str, str] = {}
    for own in reversed(store.of(rooms.db, person)):
        if module := module_of(own.files):
            known[module] = own.files[f"{module}.py"]
    if person == TEACHER:
        known = {it.module: it.solution for it in catalogue.built_in().values()} | known
    if lent := catalogue.lent_source() if person == TEACHER else lending.lent_to(rooms, person):
        known["taulers"] = lent
    if "taulers" in wanted and "taulers" not in known:
        raise Refused(
            "This needs the course's TaulerSE, which isn't lent now. Open the teacher's link first."
        )
    return {name: known[name] for name in needed_by(f"import {', '.join(wanted)}", known)}


def job_of(exercise: Exercise, below: Files) -> dict[str, object]:
    return exercise.job() | {"sources": {**below, **modules_in(exercise.files)}}
