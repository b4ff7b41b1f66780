"""Reads a folder or a zip, with any zips inside it, into memory. Nothing is unpacked to disk."""

import io
import os
import re
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple

from core.game import Refused
from webapp.course.marking.clutter import Parts, environments_in, without_clutter
from webapp.course.marking.notes import Note, note_of
from webapp.web.decoding import encoding_of

MB = 2**20
LARGEST_ZIP = 2000 * MB  # with room for a virtual environment from every pupil
LARGEST_INNER_ZIP = 250 * MB  # which is read into memory
SWELLING = 3  # times its size, that the zips in a zip may add up to
LARGEST_SOURCE = 5 * MB  # a notebook holds its pictures
DEEPEST = 3  # zips, one inside another
LONGEST_PATH = 30  # folders; whatever is deeper is nobody's homework
LOCKED, SAYS_UTF8 = 0x1, 0x800  # flags of each file in a zip
UNICODE_NAME = 0x7075  # one of its extra fields
CONTENTS = "workshop.json"  # of a room's zip
SOURCE = re.compile(rf".*\.(py|pyw|txt|ipynb)|[^.]+|{re.escape(CONTENTS)}", re.IGNORECASE)
# Moodle translates the name of the file, but not that of its folder.
ONLINE_TEXT = re.compile(r"onlinetext.*\.html?$", re.IGNORECASE)
OTHER_ARCHIVE = re.compile(r".*\.(rar|7z|tar|gz|tgz|xz|bz2)", re.IGNORECASE)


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
    zips: int = 100 * MB  # bytes. Apart from the rest, since they may be mostly clutter
    reads: re.Pattern[str] = SOURCE  # the names of the files whose content is wanted
    spent: int = 0
    counted: int = 0

    def spend(self, size: int, files: int = 0) -> None:
        self.spent, self.counted = self.spent + size, self.counted + files
        if self.counted > self.files:
            raise Refused("%(file)s has more than %(most)s files.", file=self.name, most=self.files)
        if self.spent > self.megabytes * MB:
            raise too_large(self.name, self.megabytes * MB)

    def open_zip(self, size: int) -> None:
        if size > self.zips:
            raise Refused("The zips inside %(file)s are too large.", file=self.name)
        self.zips -= size


def too_large(name: str, most: int) -> Refused:
    return Refused("%(file)s holds more than %(most)s MB.", file=name, most=most // MB)


def in_folder(folder: Path, allowance: Allowance | None = None) -> list[File]:
    found, allowance = [], allowance or Allowance(folder.name)
    for here, folders, names in os.walk(folder):
        parts = Path(here).relative_to(folder).parts
        paths = [(*parts, name) for name in ("", *folders, *sorted(names))]
        environments = environments_in(paths)
        own = dict.fromkeys(without_clutter(path, environments) for path in paths)
        folders[:] = sorted(name for name in folders if (*parts, name) in own)
        allowance.spend(0, len(own) - len(folders))
        for inside in own:
            if not inside[-1]:
                found.append(File(inside))
            elif (path := Path(here, inside[-1])).is_file():
                size = path.stat().st_size
                if _is_a_zip(path.name):  # a class's folder may hold any number of them
                    allowance.zips += SWELLING * size
                found += _take(inside, size, partial(_read, path), allowance, depth=0)
    return found


def in_zip(name: str, file: IO[bytes], allowance: Allowance | None = None) -> list[File]:
    start, size = file.read(4), file.seek(0, os.SEEK_END)
    if size > LARGEST_ZIP:
        raise too_large(name, LARGEST_ZIP)
    if start in (b"Rar!", b"7z\xbc\xaf") or OTHER_ARCHIVE.fullmatch(name):
        raise _not_a_zip(name)
    if not (start.startswith(b"PK") or _is_a_zip(name)):
        raise Refused("This is a file. Give a zip, or the folder that holds the modules.")
    allowance = allowance or Allowance(name)
    allowance.zips += SWELLING * size
    return list(_unzip(file, (), allowance, depth=1))


def _unzip(file: IO[bytes], within: Parts, allowance: Allowance, depth: int) -> Iterator[File]:
    name = within[-1] if within else allowance.name
    try:
        archive = zipfile.ZipFile(file)
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError, OverflowError):
        raise _damaged(name) from None
    members = archive.infolist()
    paths = [_parts_of(path, name) for path in _names_of(members)]
    environments = environments_in(paths)
    own = {
        without_clutter(parts, environments): member
        for parts, member in zip(paths, members, strict=True)
        if 0 < len(parts) <= LONGEST_PATH
    }
    allowance.spend(0, len(own))
    for parts, member in own.items():
        if member.flag_bits & LOCKED:
            raise Refused(
                "%(file)s is locked with a password. Zip it again without one.", file=name
            )
        if parts[-1]:
            read = partial(_extract, archive, member, parts[-1])
            yield from _take((*within, *parts), member.file_size, read, allowance, depth)
        else:
            yield File((*within, *parts))


def _take(
    parts: Parts, size: int, read: Callable[[], bytes], allowance: Allowance, depth: int
) -> list[File]:
    """Read one file, or the files in it if it is a zip.

    What is wrong with one file is its pupil's problem. Only the allowance stops the rest.
    """
    if len(parts) > LONGEST_PATH:
        return []
    name = parts[-1]
    is_zip = _is_a_zip(name)
    if not (is_zip or allowance.reads.fullmatch(name) or ONLINE_TEXT.search("/".join(parts))):
        problem = note_of(_not_a_zip(name)) if OTHER_ARCHIVE.fullmatch(name) else None
        return [File(parts, problem=problem)]
    if size > (most := LARGEST_INNER_ZIP if is_zip else LARGEST_SOURCE):
        return [File(parts, problem=note_of(too_large(name, most)))]
    if is_zip:
        allowance.open_zip(size)
    else:
        allowance.spend(size)
    own = Allowance(name, megabytes=20, files=5000, zips=allowance.zips, reads=allowance.reads)
    try:
        if not is_zip:
            found = [File(parts, read())]
        elif depth < DEEPEST:
            found = list(_unzip(io.BytesIO(read()), parts, own, depth + 1))
        else:
            raise Refused("%(file)s is inside too many other zips.", file=name)
    except Refused as refusal:
        found = [File((*parts, "") if is_zip else parts, problem=note_of(refusal))]
    allowance.zips = own.zips
    allowance.spend(min(own.spent, own.megabytes * MB), min(own.counted, own.files))
    return found or [File((*parts, ""))]


def _is_a_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _parts_of(path: str, zip_name: str) -> Parts:
    path = path.replace("\\", "/")
    if re.search(r"^/|^\w:|(^|/)\.\.(/|$)", path):
        raise Refused(
            "%(file)s has a path that leads outside it, so it wasn't read.", file=zip_name
        )
    return tuple(part for part in re.split("/+", path) if part != ".")


def _names_of(members: list[zipfile.ZipInfo]) -> list[str]:
    """Return the names in a zip, with their accents right.

    A Mac writes UTF-8 without saying so, and Windows writes its MS-DOS code page.
    """
    raw = {
        member: member.orig_filename.encode("cp437")  # which is how zipfile has read it
        for member in members
        if not member.flag_bits & SAYS_UTF8
    }
    accented = {part for name in raw.values() for part in name.split(b"/") if not part.isascii()}
    encoding = encoding_of(b"\n".join(sorted(accented)), among=("utf-8", "cp850")) or "cp850"
    return [
        _unicode_name(it, raw[it]) or raw[it].decode(encoding, "replace")
        if it in raw
        else it.orig_filename
        for it in members
    ]


def _unicode_name(member: zipfile.ZipInfo, raw: bytes) -> str:
    """Return the true name that 7-Zip and WinRAR add, where MS-DOS's may be "?ngels".

    zipfile itself reads that field only from Python 3.12.
    """
    extra = member.extra
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + size], extra[4 + size :]
        if kind == UNICODE_NAME and field[:5] == struct.pack("<BI", 1, zlib.crc32(raw)):
            return field[5:].decode(errors="replace")
    return ""


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    # Only these two stop at the size that the zip declares.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _not_a_zip(name)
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
        raise _damaged(name) from None


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        raise _damaged(path.name) from None


def _damaged(name: str) -> Refused:
    return Refused("%(file)s is damaged, or isn't what its name says. Get it again.", file=name)


def _not_a_zip(name: str) -> Refused:
    return Refused("%(file)s isn't an ordinary zip. Unpack it, and zip it again.", file=name)
