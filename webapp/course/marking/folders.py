"""Tells whose each file is: in Moodle's download, in a class's folder, or in one pupil's own."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.marking.exercise import Exercise
from webapp.course import catalogue
from webapp.course.marking.files import File
from webapp.course.marking.names import MOODLE, for_a_path, is_of_work, owner_in, tidy
from webapp.course.marking.pupils import RoomSeat
from webapp.course.marking.sources import source_of

SURELY_A_CLASS = 3  # pupils. Two might be one pupil's oddly named drafts


class Folder(NamedTuple):
    """One pupil's."""

    name: str
    prefix: str  # of their feedback's file, which Moodle knows them by
    files: list[File]
    number: str = ""  # that tells namesakes apart
    seat: RoomSeat | None = None  # in the room that it was collected from
    places: Mapping[str, str] = {}  # there, the file of each exercise, by its key

    def has_work(self, exercises: Sequence[Exercise]) -> bool:
        """Say whether a file here may be one of these exercises, or of the course's four."""
        any_will_do = not all(it.defines for it in exercises)  # as a program can have any name
        return any(
            (any_will_do and source.is_a_script)
            or any(map(source.has, (*exercises, *catalogue.of_the_course())))
            for source in (source_of(file) for file in self.files if file.content)
        )

    @property
    def is_from_moodle(self) -> bool:
        return MOODLE.fullmatch(self.prefix) is not None


def folders_in(
    name: str, files: Sequence[File], exercises: Sequence[Exercise] = ()
) -> list[Folder]:
    """Sort the files into a folder for each pupil. `name` is that of their zip or folder."""
    whole = _folder(name, list(files))
    children, loose = _one_level_down(files)
    # The sheet hands out taulers.py, so a teacher's copy may lie beside the pupils' folders.
    work = [
        it
        for it in loose
        if it.parts != ("taulers.py",) and _folder(name, [it]).has_work(exercises)
    ]
    modules = [it.module for it in exercises]
    owners = _by_owner(work, modules)
    with_code = [child for child in children if child.has_work(exercises)]
    people = [child for child in children if not is_of_work(child.name, modules)]
    coders = [child for child in people if child in with_code]
    inside = {
        child.prefix: folders_in(child.name, child.files, exercises)
        for child in with_code
        if not child.is_from_moodle
    }
    groups = {prefix: pupils for prefix, pupils in inside.items() if _is_a_class(pupils)}

    if len(with_code) == len(inside) == 1 and not work:
        [wrapped] = inside.values()
        is_a_wrapper = people == with_code and not _folder(name, loose).has_work(exercises)
        if is_a_wrapper or wrapped[1:] or wrapped[0].is_from_moodle:
            return wrapped
    if work:
        are_pupils = len(coders) + len(owners) >= SURELY_A_CLASS
    else:
        are_pupils = len(coders) >= 2 or (coders == with_code and len(people) >= 2)
    if not (are_pupils or groups or any(child.is_from_moodle for child in children)):
        return [whole]
    pupils = [it for child in _unnumbered(children) for it in groups.get(child.prefix, [child])]
    strays = owners or ([_folder(name, loose)] if work else [])
    return sorted(pupils + strays, key=by_name)


def apart(folders: Sequence[Folder]) -> list[Folder]:
    """Number any namesakes, so that each folder has a name and a prefix of its own."""
    names, prefixes = Counter(folder.name.casefold() for folder in folders), Counter[str]()
    found = []
    for folder in folders:
        path = for_a_path(folder.prefix).casefold()
        prefixes[path] += 1
        if (nth := prefixes[path]) > 1:
            folder = folder._replace(
                prefix=f"{folder.prefix.rstrip('/')} ({nth})/", number=str(nth)
            )
        if names[folder.name.casefold()] > 1:
            folder = folder._replace(name=f"{folder.name} ({folder.number or 1})")
        found.append(folder)
    return found


def _folder(name: str, files: list[File]) -> Folder:
    return Folder(tidy(name), f"{tidy(name)}/", files)


def _one_level_down(files: Sequence[File]) -> tuple[list[Folder], list[File]]:
    """Return the folders, zips and Moodle's pupils, and the files that are in none of them."""
    children: dict[str, Folder] = {}
    loose = []
    for file in sorted(files, key=lambda file: "onlinetext" in file.parts[0]):
        first, *rest = file.parts
        if match := MOODLE.fullmatch(first):
            prefix, name, number, flat = match.groups()
            key, child = number, Folder(tidy(name), prefix if flat else f"{prefix}/", [], number)
            rest = [flat, *rest] if flat else rest
        elif rest or file.problem:  # such as a rar, which stands for a pupil's folder
            key, child = f"/{first}", _folder(first, [])
        else:
            loose.append(file)
            continue
        children.setdefault(key, child).files.append(file._replace(parts=tuple(rest) or ("",)))
    return list(children.values()), loose


def _is_a_class(pupils: Sequence[Folder]) -> bool:
    """Say whether these folders are a class, such as those in "Grup A" beside other groups."""
    return len(pupils) >= SURELY_A_CLASS or sum(it.is_from_moodle for it in pupils) >= 2


def _by_owner(work: Sequence[File], modules: Sequence[str]) -> list[Folder]:
    """Group files such as Anna_match3.py by pupil, if all of them have someone's name."""
    owned = defaultdict(list)
    for file in work:
        owned[owner_in(file.parts[0], modules)].append(file)
    return [] if "" in owned else [_folder(owner, files) for owner, files in owned.items()]


def _unnumbered(children: list[Folder]) -> list[Folder]:
    """Take off the number that the workshop's zip adds to every folder's name.

    In "alumne_1" and "alumne_2" the number is the name, so it stays.
    """
    matches = [match for child in children if (match := re.fullmatch(r"(.+)_(\d+)", child.name))]
    if len(matches) < len(children) or len({match[1] for match in matches}) < 2:
        return children
    pairs = zip(children, matches, strict=True)
    return [child._replace(name=match[1], number=match[2]) for child, match in pairs]


def by_name(folder: Folder) -> tuple[str, int]:
    return unicodedata.normalize("NFD", folder.name).casefold(), len(folder.number)
