"""Finds exercises by their keys. The built-in ones are the folders of `exercises/`."""

import tomllib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from core.marking.exercise import Exercise, Text
from core.marking.reading import exercise_of
from webapp.store.database import Readable
from webapp.web import folders

FOLDER = folders.resource("exercises")


class Chapter(NamedTuple):
    key: str
    title: Text
    exercises: tuple[Exercise, ...]


@cache
def chapters() -> tuple[Chapter, ...]:
    listed = tomllib.loads((FOLDER / "chapters.toml").read_text("utf-8"))["chapter"]
    return tuple(
        Chapter(it["key"], it["title"], tuple(map(_read, it["exercises"]))) for it in listed
    )


def built_in() -> dict[str, Exercise]:
    """Return the built-in exercises by key, in the order of the path."""
    return {it.key: it for chapter in chapters() for it in chapter.exercises}


def of_the_course() -> tuple[Exercise, ...]:
    """Return the four exercises that the games run on."""
    return next(chapter.exercises for chapter in chapters() if chapter.key == "course")


def lent_source() -> str:
    """Return the one solution that the sheet hands out, for the exercises that stand on it."""
    return built_in()["taulers"].solution


def find(db: Readable, key: str) -> Exercise | None:
    """Return an exercise whole, with its solution and its hidden checks."""
    return built_in().get(key)


def find_all(db: Readable, keys: Iterable[str]) -> list[Exercise]:
    return [exercise for key in dict.fromkeys(keys) if (exercise := find(db, key))]


def _read(key: str) -> Exercise:
    files = {it.name: it.read_text("utf-8") for it in (FOLDER / key).glob("[!._]*.*")}
    return replace(exercise_of(files, key), is_built_in=True)
