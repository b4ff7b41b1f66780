"""The visitor's own exercises: finds one, lists them, and adds to them."""

import re
import secrets
import unicodedata
from typing import NamedTuple

from flask import abort

from core.game import Refused
from core.marking.exercise import Files
from core.marking.reading import MOST_CHARACTERS, MOST_EXAMPLES
from webapp.course.authoring import panels
from webapp.course.authoring.edits import module_of
from webapp.course.authoring.files import WANTED
from webapp.server import slow
from webapp.store import exercises as store
from webapp.store.exercises import Authored
from webapp.views.context import rooms
from webapp.web.visitor import current_person

LONGEST_DRAFT = 2 * MOST_CHARACTERS  # so that one which is too long to save can still be shortened
MOST_FILES = 2 * MOST_EXAMPLES + 100


class Spine(NamedTuple):
    """What a list shows of an exercise."""

    key: str
    title: str
    module: str
    is_saved: bool
    has_changes: bool


def own(key: str) -> Authored:
    return store.get(rooms().db, current_person(), key) or abort(404)


def spines() -> list[Spine]:
    authored = store.of(rooms().db, current_person())
    return slow.run(lambda: [*map(_spine, authored)]) if authored else []  # pupils never wait


def add(files: Files) -> str:
    """Keep some files as a new exercise, in a transaction. A second tap gets the same key."""
    db, person = rooms().db, current_person()
    if not (key := store.holding(db, person, files)):
        key = _new_key(module_of(files))
        store.add(db, person, key, checked(files))
    return key


def checked(files: Files) -> Files:
    """Refuse the files that no draft may have: a zip of them has to be safe to unpack."""
    if sum(map(len, files.values())) > LONGEST_DRAFT or len(files) > MOST_FILES:
        raise Refused(
            "An exercise's files can have up to %(most)s characters in all.", most=MOST_CHARACTERS
        )
    for name in files:
        is_plain = name.isprintable() and re.fullmatch(r'[^\\/:*?"<>|]{1,100}', name)
        if not (is_plain and WANTED.fullmatch(name)):
            raise Refused("An exercise can't have a file called %(file)s.", file=name[:100])
    return files


def _spine(it: Authored) -> Spine:
    title, module = panels.title_of(it.files), module_of(it.files)
    return Spine(it.key, title, module, it.is_saved, it.has_changes)


def _new_key(module: str) -> str:
    """Make a key that can't be guessed. It is all that a pupil needs to open the exercise."""
    name = re.sub(r"\W", "", unicodedata.normalize("NFD", module), flags=re.ASCII)
    return f"{name[:30] or 'exercise'}-{secrets.token_hex(6)}"
