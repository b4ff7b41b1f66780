"""Tells whose each file is: in Moodle's download, in a class's folder, or in one pupil's own."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from webapp.course.check.files import File
from webapp.course.check.names import MOODLE, is_of_work, owner_in, tidy
from webapp.course.check.sources import defined_in, source_of

SURELY_A_CLASS = 3  # pupils. Two might be one pupil's oddly named drafts


class Folder(NamedTuple):
    """One pupil's."""

    name: str
    prefix: str  # of their feedback's file, which Moodle knows them by
    files: list[File]
    number: str = ""  # that tells namesakes apart

    @property
    def defines(self) -> set[str]:
        return {
            it for file in self.files if file.content for it in defined_in(source_of(file).text)
        }

    @property
    def is_from_moodle(self) -> bool:
        return MOODLE.fullmatch(self.prefix) is not None


def folders_in(name: str, files: Sequence[File]) -> list[Folder]:
    """`name` is that of the zip or folder that holds the files. Every module ends up in one."""
    whole = _folder(name, list(files))
    children, loose = _one_level_down(files)
    with_code = [child for child in children if child.defines]
    people = [child for child in with_code if not is_of_work(child.name)]
    # The sheet hands out taulers.py, so a teacher's copy may lie beside the pupils' folders.
    loose_work = _folder(name, loose).defines - {"taulers"}

    if len(with_code) == 1 and not with_code[0].is_from_moodle and not loose_work:
        inside = folders_in(with_code[0].name, with_code[0].files)
        others = [it for it in children if it is not with_code[0] and not is_of_work(it.name)]
        if inside[1:] or inside[0].is_from_moodle:  # it was a wrapper around a class
            return inside
        if not (people and others):
            return inside if people and not _folder(name, loose).defines else [whole]

    groups = {child.prefix: _as_a_group(child) for child in with_code}
    owners = _by_owner(loose)
    if loose_work:
        is_class = len(people) + len(owners) >= SURELY_A_CLASS
    else:
        is_class = len(people) >= 2 or (len(people) == len(with_code) and len(children) >= 2)
    if not (is_class or any(groups.values()) or any(it.is_from_moodle for it in children)):
        return [whole]
    pupils = [it for child in _unnumbered(children) for it in groups.get(child.prefix) or [child]]
    strays = owners or ([_folder(name, loose)] if loose_work else [])
    return sorted(pupils + strays, key=_order)


def apart(folders: Sequence[Folder]) -> list[Folder]:
    """With a name and a prefix of their own each."""
    names, prefixes = Counter(folder.name.casefold() for folder in folders), Counter[str]()
    found = []
    for folder in folders:
        prefixes[folder.prefix.casefold()] += 1
        if (nth := prefixes[folder.prefix.casefold()]) > 1:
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
    """The folders, zips and Moodle's pupils, and the files that are in none of them."""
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


def _as_a_group(child: Folder) -> list[Folder]:
    """The pupils in a folder such as "Grup A", or none if it is one pupil's."""
    inside = [] if child.is_from_moodle else folders_in(child.name, child.files)
    from_moodle = sum(it.is_from_moodle for it in inside)
    return inside if len(inside) >= SURELY_A_CLASS or from_moodle >= 2 else []


def _by_owner(loose: Sequence[File]) -> list[Folder]:
    """Files such as Anna_match3.py, if all of them have someone's name."""
    owned = defaultdict(list)
    for file in loose:
        if _folder("", [file]).defines and file.parts != ("taulers.py",):
            owned[owner_in(file.parts[0])].append(file)
    return [] if "" in owned else [_folder(owner, files) for owner, files in owned.items()]


def _unnumbered(children: list[Folder]) -> list[Folder]:
    """The workshop's zip numbers every folder. In "alumne_1" and "alumne_2", that is the name."""
    matches = [match for child in children if (match := re.fullmatch(r"(.+)_(\d+)", child.name))]
    if len(matches) < len(children) or len({match[1] for match in matches}) < 2:
        return children
    pairs = zip(children, matches, strict=True)
    return [child._replace(name=match[1], number=match[2]) for child, match in pairs]


def _order(folder: Folder) -> tuple[str, int]:
    return unicodedata.normalize("NFD", folder.name).casefold(), len(folder.number)
