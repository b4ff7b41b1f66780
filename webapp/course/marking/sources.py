"""Finds the Python in a file, and what it defines. It is read, and never run."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

from core.marking.exercises import EXERCISES
from webapp.course.marking.files import File
from webapp.course.marking.notes import Note
from webapp.web.decoding import encoding_of
from webapp.web.language import N_

LONGEST = 100_000  # characters
NO_BREAK = "\N{NO-BREAK SPACE}"
NOT_UTF8 = N_("%(file)s isn't saved as UTF-8, and was read as %(encoding)s.")
NOT_TEXT = N_("%(file)s can't be read as text. Save it as UTF-8.")
PASTED = N_("%(file)s has no-break spaces, as pasted text does. They were read as spaces.")
NOTEBOOK = N_("%(file)s is a notebook. Its cells were read as one module.")
UNREADABLE_NOTEBOOK = N_("%(file)s is a damaged notebook.")
TOO_LONG = N_("%(file)s is too long to be one of these exercises, and wasn't read.")


class Source(NamedTuple):
    path: str
    text: str
    notes: tuple[Note, ...] = ()

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def stem(self) -> str:
        return self.name.partition(".")[0].lower()


def source_of(file: File) -> Source:
    path, name = "/".join(file.parts), {"file": file.parts[-1]}
    if not (encoding := encoding_of(file.content)):
        return Source(path, "", (Note(NOT_TEXT, name),))
    text, notes = file.content.decode(encoding, "replace"), []
    if encoding not in ("ascii", "utf-8", "utf-8-sig"):
        known_as = "Windows-1252" if encoding == "cp1252" else "UTF-16"
        notes = [Note(NOT_UTF8, name | {"encoding": known_as})]
    if path.lower().endswith(".ipynb"):
        try:
            text, notes = "\n\n".join(_cells(text)), [Note(NOTEBOOK, name)]
        except (ValueError, TypeError, KeyError, RecursionError):
            text, notes = "", [Note(UNREADABLE_NOTEBOOK, name)]
    if NO_BREAK in text:
        text, notes = text.replace(NO_BREAK, " "), [*notes, Note(PASTED, name)]
    if len(text) > LONGEST:
        text, notes = "", [Note(TOO_LONG, name)]
    return Source(path, re.sub(r"\r\n?", "\n", text), tuple(notes))


def defined_in(text: str) -> list[str]:
    r"""Return the modules whose exercises the text defines, even if it has a syntax error.

    >>> defined_in("from taulers import TaulerSE\nclass PartidaSE(TaulerSE)")
    ['partida']
    """
    found = names_in(text)
    return [module for module, exercise in EXERCISES.items() if exercise.name in found]


def names_in(text: str) -> set[str]:
    """Return the names of the classes and functions that the text defines."""
    pattern = r"^[ \t]*(?:class|def)[^\w\n]+(\w+)|^(\w+) *= *(?:lambda|\w+ *$)"
    return {defined or assigned for defined, assigned in re.findall(pattern, text, re.M)}


def imported_by(text: str) -> list[str]:
    r"""
    >>> imported_by("from serps.taulers import *\nimport a, b as c")
    ['taulers', 'a', 'b']
    """
    lists = re.findall(r"^[ \t]*(?:from +(?:\w*\.)*(\w+) +import|import +([\w, ]+))", text, re.M)
    return [name for one, many in lists for name in re.findall(r"(?:^|,) *(\w+)", one or many)]


def _cells(notebook: str) -> Iterator[str]:
    """Yield the code in a notebook's cells.

    A cell that Python can't read is left out, unless it is the only one with an exercise.
    """
    cells = [cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
    texts = [re.sub(r"(?m)^[%!].*", "", "".join(cell["source"])) for cell in cells]
    texts = [text.encode(errors="replace").decode() for text in texts]
    if len("\n\n".join(texts)) > LONGEST:  # it will be refused, so no cell is worth parsing
        yield from texts
        return
    readable = set(filter(_parses, set(texts)))
    done = set(defined_in("\n".join(readable)))
    yield from (text for text in texts if text in readable or set(defined_in(text)) - done)


def _parses(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True
