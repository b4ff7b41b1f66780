"""Tells whose each file is: in Moodle's download, in a class's folder, or in one pupil's own."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from webapp.course.check.files import File
from webapp.course.check.sources import defined_in, source_of

MOODLE = re.compile(r"((.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?)(.*)")
# What pupils call the folders inside their own.
OF_WORK = re.compile(
    r"(serps|escales|joies|match|tauler|partid|iser|exerc|ejerc|pr[aàá]ct|entreg|lliur|soluci|soluti|copia"
    r"|còpia|backup|prov[ae]s|prueba|test|python|ex\d).*|src|codi|c[oó]digo|code|old|vell|final|v?\d",
    re.IGNORECASE,
)


class Folder(NamedTuple):
    """One pupil's."""

    name: str
    prefix: str  # of their feedback's file, which Moodle knows them by
    files: list[File]
    number: str = ""  # that tells namesakes apart


def folders_in(name: str, files: Sequence[File]) -> list[Folder]:
    """`name` is that of the zip or folder that holds the files."""
    if from_moodle := _by_moodle(files):
        return from_moodle
    children: dict[str, list[File]] = defaultdict(list)
    for file in files:
        if file.parts[1:]:
            children[file.parts[0]].append(file._replace(parts=file.parts[1:]))
    people = {child: own for child, own in children.items() if not OF_WORK.fullmatch(_bare(child))}
    loose_code = _has_code([file for file in files if not file.parts[1:]])
    with_code = [child for child, own in people.items() if _has_code(own)]
    if len(with_code) > 1 or (with_code and len(people) > 1 and not loose_code):
        return _of_a_class(children)
    if len(with_code) == 1 and not loose_code:  # a wrapper, around a class or a pupil
        return folders_in(with_code[0], people[with_code[0]])
    if sum(map(_has_code, children.values())) > 4 or (len(people) > 1 and not _has_code(files)):
        return _of_a_class(children)
    return [Folder(_bare(name), f"{_bare(name)}/", list(files))]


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


def _by_moodle(files: Sequence[File]) -> list[Folder]:
    found: dict[str, Folder] = {}
    for file in sorted(files, key=lambda file: "onlinetext" in "".join(file.parts)):
        for i, part in enumerate(file.parts):
            if match := MOODLE.fullmatch(part):
                prefix, name, number, rest = match.groups()
                folder = Folder(_clean(name), prefix if rest else f"{prefix}/", [], number)
                inside = (rest, *file.parts[i + 1 :]) if rest else file.parts[i + 1 :] or ("",)
                found.setdefault(number, folder).files.append(file._replace(parts=inside))
                break
    return sorted(found.values(), key=_order)


def _of_a_class(children: dict[str, list[File]]) -> list[Folder]:
    # The workshop's zip numbers every folder. In "alumne_1" and "alumne_2" the number is the name.
    numbered = [re.fullmatch(r"(.+)_(\d+)", _bare(child)) for child in children]
    is_workshops = all(numbered) and len({match[1] for match in numbered if match}) > 1
    folders = []
    for (child, files), match in zip(children.items(), numbered, strict=True):
        name, number = match.groups() if match and is_workshops else (_bare(child), "")
        folders.append(Folder(name, f"{_bare(child)}/", files, number))
    return sorted(folders, key=_order)


def _has_code(files: Sequence[File]) -> bool:
    return any(defined_in(source_of(file).text) for file in files if file.content)


def _bare(name: str) -> str:
    return _clean(re.sub(r"(?i)\.zip$", "", name))


def _clean(name: str) -> str:
    r"""
    >>> _clean("Nu\u0301ria  Puig\n")
    'Núria Puig'
    """
    visible = (c if c.isprintable() else " " for c in unicodedata.normalize("NFC", name))
    return " ".join("".join(visible).split())[:100] or "?"


def _order(folder: Folder) -> tuple[str, int]:
    return unicodedata.normalize("NFD", folder.name).casefold(), len(folder.number)
