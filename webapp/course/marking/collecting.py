"""Collects the code of a room's pupils, as the files of its zip. None of them has a solution."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from core.marking.exercise import Exercise
from core.marking.reading import needed_by
from webapp.course import catalogue, zips
from webapp.course.marking.files import CONTENTS, File
from webapp.course.workshop.activity import workshop_in
from webapp.model import Person, Room
from webapp.store import workshop as store
from webapp.store.database import Readable


@dataclass(frozen=True)
class Listed:
    key: str
    module: str
    file: str  # in each pupil's folder


@dataclass(frozen=True)
class Contents:
    """What a room's zip says of itself, so that nothing about it has to be guessed."""

    room: str
    exercises: tuple[Listed, ...]
    pupils: dict[str, str]  # their whole names, by the number that ends their folder's


def files_of(db: Readable, room: Room) -> list[File]:
    """Return a folder for each pupil. Its number keeps apart names that Windows confuses."""
    exercises = catalogue.find_all(db, workshop_in(room).modules)
    listed, found, names = _listed(exercises), [], {}
    for seat in room.players.values():
        name, number = seat.name or seat.alias, str(seat.number + 1)
        names[number] = seat.listed_as or name
        folder = re.sub(r'[\\/:*?"<>|]', "_", name).lstrip(".") + f"_{number}"
        found.append(File((folder, "")))
        for path, source in _code_of(db, seat.person, exercises, listed).items():
            found.append(File((folder, *path.split("/")), source.encode()))
    contents = json.dumps(asdict(Contents(room.id, listed, names)), ensure_ascii=False, indent=2)
    return [*found, File((CONTENTS,), contents.encode())]


def zip_of(files: Sequence[File]) -> bytes:
    return zips.zipped((("/".join(it.parts), it.content) for it in files), compressed=False)


def _listed(exercises: Sequence[Exercise]) -> tuple[Listed, ...]:
    """Give each exercise a file. Those whose modules have one name get a folder each."""
    counts = Counter(it.module.lower() for it in exercises)
    return tuple(
        Listed(it.key, it.module, f"{n}/" * (counts[it.module.lower()] > 1) + f"{it.module}.py")
        for n, it in enumerate(exercises, 1)
    )


def _code_of(
    db: Readable, person: Person, exercises: Sequence[Exercise], listed: Sequence[Listed]
) -> dict[str, str]:
    """Return what a pupil has written of the exercises, and the modules that those stand on."""
    written = {key: it.source for key, it in store.drafts(db, person).items() if not it.is_starter}
    own = {it.file: written[it.key] for it in listed if it.key in written}
    taken = {it.module for it in exercises}
    others = {it.module: written[it.key] for it in catalogue.find_all(db, written)}
    below = [f"import {name}" for it in exercises for name in it.settings.builds_on]
    helpers = needed_by("\n".join([*below, *own.values()]), others)
    return own | {f"{name}.py": others[name] for name in helpers if name not in taken}
