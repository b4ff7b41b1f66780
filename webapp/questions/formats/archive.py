"""Writes a pack with its pictures as a zip, and opens such a zip again."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import PureWindowsPath

from core.game import Refused
from core.questions.question import Question
from webapp.questions import pictures
from webapp.questions.formats import writing
from webapp.questions.formats.findings import MOST_QUESTIONS, MOST_WITH_PICTURES, not_questions
from webapp.questions.pictures import Picture
from webapp.web.decoding import text_of

QUESTIONS = "questions.csv"
MOST_MEMBERS = 2 * MOST_QUESTIONS
MOST_UNPACKED = MOST_WITH_PICTURES
MOST_REDRAWN = 50  # pictures that aren't as we left them, each of which takes a while to shrink

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def to_zip(questions: Iterable[Question], contents: Mapping[str, bytes]) -> bytes:
    """`contents` has the pictures, by their digests."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(QUESTIONS, writing.to_csv(questions), zipfile.ZIP_DEFLATED)
        for digest, content in contents.items():
            archive.writestr(f"pictures/{digest}.webp", content)
    return file.getvalue()


def fits(content: bytes) -> bool:
    try:
        return QUESTIONS in _members(zipfile.ZipFile(io.BytesIO(content)))
    except _DAMAGE:
        return False


def opened(content: bytes) -> tuple[str, tuple[Picture, ...]]:
    """Its table as text, and the pictures that the table names."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    members = _members(archive)
    sizes = [member.file_size for member in archive.infolist()]
    if len(sizes) > MOST_MEMBERS or sum(sizes) > MOST_UNPACKED:
        raise Refused("This zip holds too much once unpacked. Split it into smaller packs.")
    if (text := text_of(_unpacked(archive, members[QUESTIONS]))) is None:
        raise not_questions()
    found, redrawn, pixels = [], 0, 0
    for digest in dict.fromkeys(re.findall(r"\(picture:([0-9a-f]{32})\)", text)):
        if member := members.get(f"{digest}.webp"):
            pixels += pictures.surplus(file := _unpacked(archive, member))
            found.append(picture := pictures.shrunk(file))
            if picture.digest != digest:
                text, redrawn = text.replace(digest, picture.digest), redrawn + 1
        if redrawn > MOST_REDRAWN or pixels > pictures.MOST_SURPLUS:
            raise pictures.too_many()
    return text, tuple(found)


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """In whatever folder, since people unpack a zip and pack it again."""
    return {PureWindowsPath(each.filename).name.lower(): each for each in archive.infolist()}


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    damaged = Refused("This zip is damaged, or has a password. Download the pack again.")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise damaged
    try:
        # With a count, so that a member that lies about its size isn't inflated any further.
        return archive.open(member).read(member.file_size + 1)
    except _DAMAGE:
        raise damaged from None
