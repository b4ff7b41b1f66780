"""Finds exercises by their keys: the folders of `exercises/`, and those that teachers make."""

import json
import tomllib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

from core.marking.exercise import Exercise, Files, Text
from core.marking.reading import exercise_of
from webapp.model import Person
from webapp.store import exercises as store
from webapp.store.database import Readable
from webapp.web import folders

FOLDER = folders.resource("exercises")
KEPT = 300  # teachers' exercises, ready to use


class Chapter(NamedTuple):
    key: str
    title: Text
    exercises: tuple[Exercise, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    listed = tomllib.loads((FOLDER / "chapters.toml").read_text("utf-8"))["chapter"]
    return tuple(
        Chapter(it["key"], it["title"], tuple(map(_folder, it["exercises"]))) for it in listed
    )


def built_in() -> dict[str, Exercise]:
    """Return the built-in exercises by key, in the order of the path."""
    return {it.key: it for chapter in chapters() for it in chapter.exercises}


def of_the_course() -> tuple[Exercise, ...]:
    """Return the four exercises that the games run on."""
    return next(chapter.exercises for chapter in chapters() if chapter.key == "course")


def ends_in_a_game(exercise: Exercise) -> bool:
    """Say whether it is time to play after an exercise: a chapter's last, a class or a bot."""
    last_ones = (chapter.exercises[-1] for chapter in chapters())
    is_an_end = exercise.key in {it.key for it in (*last_ones, *of_the_course())}
    return exercise.is_a_bot or (exercise.has_a_game and is_an_end)


def lent_source() -> str:
    """Return the one solution that the sheet hands out, for the exercises that stand on it."""
    return built_in()["taulers"].solution


def find(db: Readable, key: str) -> Exercise | None:
    """Return an exercise whole, with its solution and its hidden checks."""
    if exercise := built_in().get(key):
        return exercise
    files = store.saved(db, key)
    return _parsed(key, files) if files else None


def find_all(db: Readable, keys: Iterable[str]) -> list[Exercise]:
    return [exercise for key in dict.fromkeys(keys) if (exercise := find(db, key))]


def own(db: Readable, person: Person) -> list[Exercise]:
    """Return the exercises that a person has made and saved, by name."""
    return find_all(db, store.saved_by(db, person))


def read(key: str, files: Files) -> Exercise:
    """Read a draft, which may be slow. If it is then saved, `find` has it ready."""
    return _parsed(key, store.as_json(files))


@lru_cache(KEPT)
def _parsed(key: str, files: str) -> Exercise:
    return exercise_of(json.loads(files), key)


def _folder(key: str) -> Exercise:
    files = {it.name: it.read_text("utf-8") for it in (FOLDER / key).glob("[!._]*.*")}
    return replace(exercise_of(files, key), is_built_in=True)
