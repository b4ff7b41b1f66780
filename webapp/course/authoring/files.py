"""Reads a teacher's folder, zip or loose files into the texts of an exercise, by their names."""

import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from werkzeug.datastructures import FileStorage

from core.game import Refused
from webapp.course.marking import files
from webapp.course.marking.files import MB, Allowance, File
from webapp.web.decoding import text_of

LARGEST_ZIP = 20 * MB  # with room for the sheet's PDF
LARGEST_FILE = MB // 2
WANTED = re.compile(
    r"(?!\.|__init__\.)(.+\.(py|py\.txt|in|out)|(test|hidden).*\.txt|task.*\.md|exercise\.toml)",
    re.IGNORECASE,
)


def files_at(path: Path) -> dict[str, str]:
    """Return the exercise's files in a folder or a zip on disk."""
    name = path.resolve().name
    try:
        if path.is_dir():
            return _texts(files.in_folder(path, _allowance(name)))
        with path.open("rb") as file:
            return _texts(_unzipped(name, file.read(LARGEST_ZIP + 1)))
    except FileNotFoundError:
        raise Refused("This folder doesn't exist.") from None
    except OSError as error:
        raise Refused("This folder can't be checked: %(why)s", why=error.strerror) from None


def files_in(uploads: Iterable[tuple[str, bytes]]) -> dict[str, str]:
    r"""Return the exercise's files among some that were uploaded, any of which may be a zip.

    >>> files_in([("Doble.PY", "# Lliçó 1\r\n".encode("utf-16")), ("sheet.pdf", b"%PDF")])
    {'Doble.py': '# Lliçó 1\n'}
    """
    return _texts(_unpacked(uploads))


def folders_in(uploads: Sequence[tuple[str, bytes]]) -> list[dict[str, str]]:
    """As `files_in`, but keep apart the zips or folders that each have modules of their own."""
    found = [it for it in _with_tests(_unpacked(uploads)) if WANTED.fullmatch(it.parts[-1])]
    for depth in range(1, max((len(it.parts) for it in found), default=0)):
        places = sorted({it.parts[:depth] for it in found})
        folders = [[it for it in found if it.parts[:depth] == place] for place in places]
        if folders[1:]:
            are_apart = all(any(it.parts[depth:] for it in _modules(each)) for each in folders)
            return [_texts(each) for each in (folders if are_apart else [found])]
    return [_texts(found)]


def uploaded(sent: Iterable[FileStorage]) -> list[tuple[str, bytes]]:
    return [(it.filename, it.read()) for it in sent if it.filename]


def as_text(text: str) -> str:
    """Return a text as an editor would give it back. A doctest from a PDF gets plain spaces."""
    if ">>>\N{NO-BREAK SPACE}" in text:
        text = text.replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(r"\r\n?", "\n", text).encode(errors="replace").decode().replace("\0", "")


def _with_tests(found: list[File]) -> list[File]:
    """Where no file is named as a doctest, take a text with examples for one: `proves.txt`."""
    texts = [it for it in found if _name_of(it).endswith(".txt")]
    if any(WANTED.fullmatch(it.parts[-1]) for it in texts):
        return found
    return found + [
        it._replace(parts=(*it.parts[:-1], f"tests-{it.parts[-1]}"))
        for it in texts
        if b">>>" in it.content.replace(b"\0", b"")  # which UTF-16 has between its letters
    ]


def _modules(found: Iterable[File]) -> list[File]:
    return [it for it in found if _name_of(it).endswith(".py")]


def _unpacked(uploads: Iterable[tuple[str, bytes]]) -> list[File]:
    found: list[File] = []
    for name, content in uploads:
        is_packed = name.lower().endswith(".zip") or files.OTHER_ARCHIVE.fullmatch(name)
        parts = tuple(re.split(r"[/\\]", name))
        inside = _unzipped(name, content) if is_packed else [File((), content)]
        found += (it._replace(parts=(*parts, *it.parts)) for it in inside)
    return found


def _allowance(name: str) -> Allowance:
    return Allowance(name, megabytes=5, files=2000, zips=0, reads=WANTED)


def _unzipped(name: str, content: bytes) -> list[File]:
    if len(content) > LARGEST_ZIP:
        raise files.too_large(name, LARGEST_ZIP)
    return files.in_zip(name, io.BytesIO(content), _allowance(name))


def _texts(found: Iterable[File]) -> dict[str, str]:
    """Decode the files that an exercise is made of, whatever folders they are in."""
    texts: dict[str, str] = {}
    for file in _own([it for it in found if WANTED.fullmatch(it.parts[-1])]):
        name, text = _name_of(file), _text_of(file)
        if texts.setdefault(name, text) != text:
            raise Refused(
                "There are two different files called %(file)s. Give one exercise at a time.",
                file=name,
            )
    return texts


def _own(found: list[File]) -> list[File]:
    """Leave out the folders with modules deeper than the solution: old copies, or pupils' work."""
    homes = {it.parts[:-1] for it in _modules(found)}
    top = min(map(len, homes), default=0)
    others = {home[: top + 1] for home in homes if len(home) > top}
    return [it for it in found if it.parts[: top + 1] not in others]


def _name_of(file: File) -> str:
    """Return a file's name, less what Windows, a Mac or a browser may have done to it."""
    name = unicodedata.normalize("NFC", file.parts[-1])
    if name.lower().startswith(("task.", "starter.", "exercise.toml")):
        name = name.lower()
    name = re.sub(r"(?i)^test(?!s|.*\.py\.txt$)(?=.*\.txt$)", "tests", name)
    stem, _, kind = re.sub(r"(?i)\.py\.txt$", ".py", name).rpartition(".")
    return f"{stem}.{kind.lower()}"


def _text_of(file: File) -> str:
    name = file.parts[-1]
    if file.problem:
        raise Refused(file.problem.message, **file.problem.values)
    if len(file.content) > LARGEST_FILE:
        raise Refused("%(file)s is too long to be part of an exercise.", file=name)
    text = text_of(file.content) if file.content else ""
    if text is None:
        raise Refused("%(file)s can't be read as text. Save it as UTF-8.", file=name)
    return as_text(text)
