"""Turns a zip or a folder into pupils to mark. A room's own says who had which exercises."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.game import Refused
from core.marking.exercise import Exercise
from webapp.course import untrusted
from webapp.course.marking import folders
from webapp.course.marking.collecting import Contents, Listed
from webapp.course.marking.files import CONTENTS, File
from webapp.course.marking.folders import Folder
from webapp.course.marking.names import tidy
from webapp.course.marking.pupils import MarkedPupil, RoomSeat
from webapp.course.marking.versions import pupil_of
from webapp.web.language import N_

LACKING = N_(
    "%(file)s is from a room with exercises that aren't here: %(names)s. "
    "Add them on the Python page, and choose them below."
)

Find = Callable[[str], Exercise | None]
"""Gives the exercise that has a key, if there is one."""


class Batch(NamedTuple):
    folders: list[Folder]
    exercises: Sequence[Exercise]


class UnknownExercises(Refused):
    """A room had exercises that aren't here. The command says so in words of its own."""


def batch_of(name: str, files: Sequence[File], chosen: Sequence[Exercise], find: Find) -> Batch:
    """Sort the files by pupil. They are for the `chosen` exercises, unless they are a room's."""
    if not (found := _contents_in(files)):
        if not chosen:
            raise Refused("Choose a zip, and at least one exercise.")
        return Batch(folders.folders_in(name, files, chosen), chosen)
    contents, inside = found
    had = {it: find(it.key) or _stand_in(it, chosen) for it in contents.exercises}
    if lacking := [it.module for it, exercise in had.items() if not exercise]:
        raise UnknownExercises(LACKING, file=name, names=", ".join(lacking)[:200])
    exercises = {exercise: it.file for it, exercise in had.items() if exercise}
    places = {exercise.key: file for exercise, file in exercises.items()}
    return Batch(_seated(contents, inside, places), list(exercises))


def pupils_of(batches: Sequence[Batch]) -> list[MarkedPupil]:
    exercises = {it.key: it for batch in batches for it in batch.exercises}
    found = folders.apart([folder for batch in batches for folder in batch.folders])
    return [pupil_of(folder, list(exercises.values())) for folder in found]


def _contents_in(files: Sequence[File]) -> tuple[Contents, list[File]] | None:
    """Read a room's list of contents, and the files beside it. It may have been zipped again."""
    named = [file for file in files if file.parts[-1]]
    listing = next((file for file in named if file.parts[-1] == CONTENTS), None)
    if listing is None:
        return None
    root = listing.parts[:-1]
    if any(file.parts[: len(root)] != root for file in named):  # so it is just some pupil's file
        return None
    try:
        contents = untrusted.value_of(listing.content.decode("utf-8-sig"), Contents)
    except untrusted.UNREADABLE:
        return None
    inside = [it._replace(parts=it.parts[len(root) :]) for it in files if it.parts[len(root) + 1 :]]
    return (contents, inside) if contents.exercises else None


def _stand_in(listed: Listed, chosen: Sequence[Exercise]) -> Exercise | None:
    """Find a teacher's exercise that has been brought from elsewhere, and so has another key."""
    alike = [it for it in chosen if it.module == listed.module and not it.is_built_in]
    return replace(alike[0], key=listed.key) if len(alike) == 1 else None


def _seated(contents: Contents, files: Sequence[File], places: dict[str, str]) -> list[Folder]:
    """Return a folder for each pupil. One that the teacher has added has no seat."""
    by_folder = defaultdict(list)
    for file in files:
        by_folder[file.parts[0]].append(file._replace(parts=file.parts[1:]))
    found = []
    for path, own in by_folder.items():
        folder = Folder(tidy(path), f"{tidy(path)}/", own)
        if (number := re.search(r"_([0-9]{1,4})$", path)) and number[1] in contents.pupils:
            seat = RoomSeat(contents.room, int(number[1]) - 1)
            name = tidy(contents.pupils[number[1]])
            folder = folder._replace(name=name, number=number[1], seat=seat, places=places)
        found.append(folder)
    return sorted(found, key=folders.by_name)
