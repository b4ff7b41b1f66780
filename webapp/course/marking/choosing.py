"""Finds the exercises that `check` is asked to mark: built-in ones, and the teacher's own."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from core.game import Refused
from core.marking.exercise import Exercise
from core.marking.reading import exercise_of
from webapp.course import catalogue
from webapp.course.authoring.files import files_at
from webapp.web.language import explain


def chosen(places: Sequence[str], only: str | None) -> list[Exercise]:
    """Return the exercises that `--exercise` and `--only` stand for, or raise `Refused`.

    Beside `--exercise`, `--only` adds built-in exercises, or picks among those that were given.
    """
    given = _each_once(map(_exercise_at, places))
    if only is None:
        return given or list(catalogue.of_the_course())
    known = [*given, *catalogue.built_in().values()]
    named = {_called(name, known) or _unknown(name, given) for name in only.split(",")}
    if named.isdisjoint(given):
        named.update(given)
    return _each_once(it for it in known if it in named)


def _exercise_at(place: str) -> Exercise:
    path = Path(place)
    if (built_in := _called(place, catalogue.built_in().values())) and not path.exists():
        return built_in
    try:
        exercise = exercise_of(files_at(path), key="")
    except Refused as refusal:
        raise Refused("%(name)s: %(why)s", name=place, why=explain(refusal)) from None
    return replace(exercise, key=exercise.module)


def _called(name: str, among: Iterable[Exercise]) -> Exercise | None:
    wanted = name.strip().casefold()
    return next((it for it in among if wanted in (it.name.casefold(), it.key.casefold())), None)


def _unknown(name: str, given: Sequence[Exercise]) -> NoReturn:
    names = dict.fromkeys(it.name for it in (*given, *catalogue.of_the_course()))
    raise Refused(
        "There is no exercise “%(name)s”: choose among %(names)s, or any other on the Python page.",
        name=name.strip(),
        names=", ".join(names),
    )


def _each_once(exercises: Iterable[Exercise]) -> list[Exercise]:
    by_name: dict[str, Exercise] = {}
    for exercise in exercises:
        if by_name.setdefault(exercise.name, exercise).files != exercise.files:
            raise Refused(
                "Two different exercises are called %(name)s. Mark them one at a time.",
                name=exercise.name,
            )
    return list(by_name.values())
