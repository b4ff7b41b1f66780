"""Gets the rows of each sheet of an xlsx, xls or ods file."""

import json
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from tempfile import TemporaryFile

from webapp.questions.formats import extract
from webapp.questions.formats.findings import MOST_COLUMNS, Row, damaged, locked, not_questions
from webapp.questions.formats.survey import MOST_CELLS, Shown, survey, too_wide
from webapp.web.language import _

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # xls, doc, and any Office file that has a password
MOST_SECONDS = 20

Cell = tuple[int, int, str | bool | list[str]]


@dataclass(frozen=True)
class Sheet:
    name: str
    visible: bool
    rows: list[Row]
    dated: list[int]  # the rows that hold a date or a time


def sheets(content: bytes) -> list[Sheet]:
    def has_stream(name: str) -> bool:
        return f"{name}\0".encode("utf-16-le") in content

    shown: defaultdict[str, dict[tuple[int, int], Shown]] = defaultdict(dict)
    if content.startswith(ZIP):
        for (name, row, column), look in survey(content).items():
            shown[name][row, column] = look
    elif has_stream("EncryptedPackage"):
        raise locked()
    elif has_stream("WordDocument") or has_stream("PowerPoint Document"):
        raise not_questions()
    return [_sheet(name, visible, cells, shown[name]) for name, visible, cells in _cells(content)]


def _cells(content: bytes) -> list[tuple[str, bool, list[Cell]]]:
    command = [sys.executable, "-P", extract.__file__, str(MOST_CELLS)]
    # Files, not pipes: on Windows pipes are read by threads, which gevent has replaced.
    with TemporaryFile() as given, TemporaryFile() as printed:
        given.write(content)
        given.seek(0)
        try:
            code = subprocess.call(
                command,
                stdin=given,
                stdout=printed,
                stderr=subprocess.DEVNULL,
                timeout=MOST_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise too_wide() from None
        if code:
            raise {extract.LOCKED: locked, extract.TOO_WIDE: too_wide}.get(code, damaged)()
        printed.seek(0)
        return list(json.load(printed))


def _sheet(
    name: str, visible: bool, cells: list[Cell], shown: dict[tuple[int, int], Shown]
) -> Sheet:
    texts: defaultdict[int, dict[int, str]] = defaultdict(dict)
    faults, dated = {}, set()
    for row, column, value in cells:
        if isinstance(value, list):
            dated.add(row + 1)
            value = value[0]
        elif isinstance(value, bool):
            value = _("TRUE") if value else _("FALSE")
        texts[row][column] = value
    for (row, column), look in shown.items():
        texts[row][column] = look.text
        if look.error:
            faults[row] = _("A cell holds an error, or a formula with no result.")
    rows = []
    for row, found in sorted(texts.items()):
        if max(found) >= MOST_COLUMNS:
            faults[row] = _("The row has too many columns.")
        width = min(max(found) + 1, MOST_COLUMNS)
        rows.append(
            Row(row + 1, tuple(found.get(n, "") for n in range(width)), faults.get(row, ""))
        )
    return Sheet(name, visible, [row for row in rows if row.filled or row.fault], sorted(dated))
