"""Reads a folder or a zip, with any zips inside it, into memory. Nothing is unpacked to disk."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from core.game import Refused
from webapp.course.marking.notes import Note, note_of
from webapp.web.decoding import encoding_of

MB = 2**20
LARGEST_ZIP = 100 * MB
LARGEST_SOURCE = 5 * MB  # a notebook holds its pictures
DEEPEST = 3  # zips, one inside another
LONGEST_PATH = 30  # folders; whatever is deeper is nobody's homework
SAYS_UTF8 = 0x800  # a flag of each file in a zip
JUNK = re.compile(r"__MACOSX|__pycache__|venv|site-packages|node_modules|\..*")
SOURCE = re.compile(r".*\.(py|pyw|txt|ipynb)|[^.]+", re.IGNORECASE)
OTHER_ARCHIVE = re.compile(r".*\.(rar|7z|tar|gz|tgz|xz|bz2)", re.IGNORECASE)

Parts = tuple[str, ...]


class File(NamedTuple):
    """A zip is one more folder in `parts`. A folder's own entry ends with an empty name."""

    parts: Parts
    content: bytes = b""  # only if it may be Python
    problem: Note | None = None


@dataclass
class Allowance:
    """How much more a zip or a folder may hold. One pupil's zip has less than the class's."""

    name: str
    megabytes: int = 200
    files: int = 20_000
    spent: int = 0
    counted: int = 0

    def spend(self, size: int, files: int = 0) -> None:
        self.spent, self.counted = self.spent + size, self.counted + files
        if self.counted > self.files:
            raise Refused("%(file)s has more than %(most)s files.", file=self.name, most=self.files)
        if self.spent > self.megabytes * MB:
            raise too_large(self.name, self.megabytes * MB)


def too_large(name: str, most: int) -> Refused:
    return Refused("%(file)s holds more than %(most)s MB.", file=name, most=most // MB)


def in_folder(folder: Path) -> list[File]:
    found, allowance = [], Allowance(folder.name)
    for here, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not JUNK.fullmatch(name))
        parts = Path(here).relative_to(folder).parts
        found.append(File((*parts, "")))
        allowance.spend(0, 1 + len(names))
        for path in (Path(here, name) for name in sorted(names) if not JUNK.fullmatch(name)):
            if path.is_file():
                size = path.stat().st_size
                found += _take((*parts, path.name), size, partial(_read, path), allowance, depth=0)
    return found


def in_zip(name: str, content: bytes) -> list[File]:
    if content.startswith((b"Rar!", b"7z\xbc\xaf")) or OTHER_ARCHIVE.fullmatch(name):
        raise _not_a_zip(name)
    if not (content.startswith(b"PK") or name.lower().endswith(".zip")):
        raise Refused("This is a file. Give a zip, or the folder that holds the modules.")
    return list(_unzip(content, (), Allowance(name), depth=1))


def _unzip(content: bytes, within: Parts, allowance: Allowance, depth: int) -> Iterator[File]:
    name = within[-1] if within else allowance.name
    try:
        archive = _opened(content)
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError, OverflowError):
        raise _damaged(name) from None
    allowance.spend(0, len(archive.infolist()))
    for member in archive.infolist():
        path = _name_of(member)
        if re.search(r"^/|^\w:|(^|/)\.\.(/|$)", path):
            raise Refused(
                "%(file)s has a path that leads outside it, so it wasn't read.", file=name
            )
        if member.flag_bits & 1:
            raise Refused(
                "%(file)s is locked with a password. Zip it again without one.", file=name
            )
        parts = tuple(part for part in re.split("/+", path) if part != ".")
        if parts and not any(map(JUNK.fullmatch, parts)):
            read = partial(_extract, archive, member)
            yield from _take((*within, *parts), member.file_size, read, allowance, depth)


def _take(
    parts: Parts, size: int, read: Callable[[], bytes], allowance: Allowance, depth: int
) -> list[File]:
    """Read one file, or the files in it if it is a zip.

    What is wrong with one file is its pupil's problem. Only the allowance stops the rest.
    """
    if len(parts) > LONGEST_PATH:
        return []
    name = parts[-1]
    is_zip = name.lower().endswith(".zip")
    if not (is_zip or SOURCE.fullmatch(name)):
        problem = note_of(_not_a_zip(name)) if OTHER_ARCHIVE.fullmatch(name) else None
        return [File(parts, problem=problem)]
    if size > (most := LARGEST_ZIP if is_zip else LARGEST_SOURCE):
        return [File(parts, problem=note_of(too_large(name, most)))]
    allowance.spend(size)
    own = Allowance(name, megabytes=20, files=5000)
    try:
        if is_zip and depth >= DEEPEST:
            raise Refused("%(file)s is inside too many other zips.", file=name)
        found = list(_unzip(read(), parts, own, depth + 1)) if is_zip else [File(parts, read())]
    except Refused as refusal:
        found = [File((*parts, "") if is_zip else parts, problem=note_of(refusal))]
    allowance.spend(min(own.spent, own.megabytes * MB), min(own.counted, own.files))
    return found or [File((*parts, ""))]


def _opened(content: bytes) -> zipfile.ZipFile:
    """Open a zip with the accents of its names right.

    A Mac writes UTF-8 without saying so, and Windows writes its MS-DOS code page.
    """
    members = zipfile.ZipFile(io.BytesIO(content)).infolist()
    names = "".join(f"/{it.orig_filename}\n" for it in members if not it.flag_bits & SAYS_UTF8)
    raw = names.encode("cp437")  # which is how zipfile has read them
    encoding = encoding_of(raw, among=("utf-8", "cp850"))
    return zipfile.ZipFile(io.BytesIO(content), metadata_encoding=encoding)


def _name_of(member: zipfile.ZipInfo) -> str:
    return member.filename.replace("\\", "/")


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Only these two stop at the size that the zip declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _not_a_zip(_name_of(member))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        ValueError,
        NotImplementedError,
        OverflowError,
    ):
        raise _damaged(_name_of(member).rpartition("/")[2]) from None


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        raise _damaged(path.name) from None


def _damaged(name: str) -> Refused:
    return Refused("%(file)s is damaged, or isn't what its name says. Get it again.", file=name)


def _not_a_zip(name: str) -> Refused:
    return Refused("%(file)s isn't an ordinary zip. Unpack it, and zip it again.", file=name)
