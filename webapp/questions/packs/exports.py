"""Writes a pack as a file that can be imported again, or as several if it is too large for one."""

import io
import zipfile
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from core.game import Refused
from core.questions import Question, markup
from webapp.questions.formats import archive, reading, writing
from webapp.questions.formats.banks.gift_writing import to_gift

Contents = Mapping[str, bytes]  # of pictures, by their digests


class Format(NamedTuple):
    write: Callable[[Sequence[Question], Contents], bytes]
    extension: str
    mimetype: str


class Export(NamedTuple):
    content: bytes
    name: str
    mimetype: str


CSV = Format(lambda questions, _contents: writing.to_csv(questions), "csv", "text/csv")
GIFT = Format(to_gift, "gift.txt", "text/plain")
ZIP = Format(archive.to_zip, "zip", "application/zip")


def exported(questions: Sequence[Question], contents: Contents, form: Format, stem: str) -> Export:
    """Return the one file, or else a zip of the numbered parts."""
    parts = _parts(questions, contents, form)
    if len(parts) == 1:
        return Export(parts[0], f"{stem}.{form.extension}", form.mimetype)
    with zipfile.ZipFile(file := io.BytesIO(), "w") as folder:
        for number, part in enumerate(parts, 1):
            folder.writestr(f"{stem}_{number}.{form.extension}", part)
    return Export(file.getvalue(), f"{stem}_1-{len(parts)}.zip", ZIP.mimetype)


def _parts(questions: Sequence[Question], contents: Contents, form: Format) -> list[bytes]:
    """Halve the questions until each file passes all the limits of an import."""
    named = {digest: contents[digest] for digest in markup.digests(questions) if digest in contents}
    content = form.write(questions, named)
    try:
        reading.read(content)
    except Refused:
        if half := len(questions) // 2:
            return _parts(questions[:half], named, form) + _parts(questions[half:], named, form)
    return [content]
