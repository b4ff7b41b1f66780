"""Refuses the formats that can't be read, with advice for those that teachers often have."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath

from core.game import Refused
from webapp.questions.formats.findings import not_questions
from webapp.web.language import N_

_DOCUMENT = N_(
    "This is a document, which can't be read. Open it, copy its questions, and paste them here."
)
_ADVICE = {
    **dict.fromkeys(
        (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".html", ".ppt", ".pptx", ".odp"),
        _DOCUMENT,
    ),
    ".apkg": N_("This is an Anki package (apkg). In Anki, export “Notes in Plain Text” instead."),
    ".mbz": N_(
        "This is a Moodle backup (mbz). In Moodle's question bank, export as Moodle XML instead."
    ),
    ".numbers": N_("This is a Numbers file. Export it to Excel or CSV instead."),
}
# RTF; HTML or XML by how it opens; any tag that has the first line to itself, above another.
_MARKUP = re.compile(r"(?i)\{\\rtf|<(\?xml|!doctype|html)\b[^<>]*>[ \r\n]*<|<\w[^<>]*>\r?\n\s*<")


@contextmanager
def advising(filename: str) -> Iterator[None]:
    """If a file is refused and its name tells its format, say what to do with that format."""
    try:
        yield
    except Refused:
        if advice := _ADVICE.get(PurePath(filename).suffix.lower()):
            raise Refused(advice) from None
        raise


def refuse_text(text: str) -> None:
    """Refuse RTF, HTML, XML and JSON, but not a table whose subject is one of them."""
    if _MARKUP.match(text.lstrip()) or _is_json(text):
        raise not_questions()


def _is_json(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict | list)
    except (ValueError, RecursionError):
        return False
