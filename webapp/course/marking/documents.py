"""Names what a pupil handed in instead of code: a PDF, a word processor's file or a picture."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from webapp.course.marking.files import File
from webapp.course.marking.notes import Note
from webapp.web.language import N_

MOST_NAMED = 3  # files of each kind
NO_EXERCISE = N_("The online text has none of the exercises. Read it in Moodle.")


class Document(NamedTuple):
    endings: str
    starts: tuple[bytes, ...]
    message: str


DOCUMENTS = (
    Document("pdf", (b"%PDF",), N_("A PDF can't be run, so it wasn't marked: %(files)s.")),
    Document(
        "docx?|odt|rtf|pages",
        (b"{\\rtf", b"\xd0\xcf\x11\xe0"),
        N_("A word processor's document can't be run, so it wasn't marked: %(files)s."),
    ),
    Document(
        "png|jpe?g|gif|webp|heic|bmp|tiff?",
        (b"\x89PNG", b"\xff\xd8\xff"),
        N_("A picture can't be run, so it wasn't marked: %(files)s."),
    ),
)


def notes_on(files: Sequence[File], marked: Collection[str]) -> Iterator[Note]:
    """Say where a missing exercise may be. `marked` has the paths in which others were found."""
    for kind in DOCUMENTS:
        names = [
            it.parts[-1] for it in files if re.search(rf"(?i)\.({kind.endings})$", it.parts[-1])
        ]
        if names:
            more = ["…"] if names[MOST_NAMED:] else []
            yield Note(kind.message, {"files": ", ".join(names[:MOST_NAMED] + more)})
    pages = [it for it in files if it.content and re.search(r"(?i)\.html?$", it.parts[-1])]
    if any("/".join(page.parts) not in marked for page in pages):
        yield Note(NO_EXERCISE)


def in_disguise(file: File) -> Note | None:
    """Name a document that has been given a module's name, such as a PDF called match3.py."""
    kind = next((it for it in DOCUMENTS if file.content.startswith(it.starts)), None)
    return kind and Note(kind.message, {"files": file.parts[-1]})
