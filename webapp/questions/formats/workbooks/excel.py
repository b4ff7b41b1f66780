"""Reads the cells of an xlsx or xls file, which `extract` opens in another process."""

import io
import json
import re
import subprocess
import sys
import zipfile
from tempfile import TemporaryFile
from typing import Any

from webapp.questions.formats.findings import damaged, locked, not_questions
from webapp.questions.formats.workbooks import extract, number_formats
from webapp.questions.formats.workbooks.cells import (
    MOST_CHARACTERS,
    Cell,
    Grid,
    Worksheet,
    shifted,
    too_wide,
    truth,
)
from webapp.questions.formats.workbooks.zipped import MOST_ELEMENTS

MOST_SECONDS = 20

# openpyxl knows only the usual names for what Excel's “Strict Open XML” calls otherwise.
_STRICT = re.compile(rb"purl\.oclc\.org/ooxml/(spreadsheetml|officeDocument)/")
_USUAL = rb"schemas.openxmlformats.org/\1/2006/"
_UNUSED_PARTS = re.compile("docProps/|worksheets/_rels/")
_UNUSED_TAGS = re.compile(
    rb"<((?:\w+:)?(?:mergeCells|hyperlinks|tableParts|autoFilter|dataValidations|definedNames"
    rb"|conditionalFormatting|fonts|fills|borders|dxfs|cellStyles|cellStyleXfs))"
    rb"\b[^<>]*(?<!/)>.*?(</\1>|\Z)",
    re.DOTALL,
)


def xls_sheets(content: bytes) -> list[Worksheet]:
    def has_stream(name: str) -> bool:
        return f"{name}\0".encode("utf-16-le") in content

    if has_stream("EncryptedPackage"):
        raise locked()
    if has_stream("WordDocument") or has_stream("PowerPoint Document"):
        raise not_questions()
    return _sheets("xls", content)


def xlsx_sheets(parts: dict[str, bytes]) -> list[Worksheet]:
    """Give openpyxl a workbook without the parts and tags that we have no use for.

    It would refuse the whole file for one odd font, and make every cell of a merged range.
    """
    if sum(part.count(b"<") - part.count(b"</") for part in parts.values()) > MOST_ELEMENTS:
        raise too_wide()
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            if not _UNUSED_PARTS.search(name):
                archive.writestr(name, _STRICT.sub(_USUAL, _UNUSED_TAGS.sub(b"", part)))
    return _sheets("xlsx", file.getvalue())


def _sheets(kind: str, content: bytes) -> list[Worksheet]:
    grid, found = Grid(), []
    for name, visible, hidden_rows, cells in _extracted(kind, content):
        hidden = set(hidden_rows)
        for row, column, *value in cells:
            grid.put(row, column, _cell(*value), row in hidden)
        found.append(grid.finish(name, visible))
    return found


def _cell(kind: str, value: Any) -> Cell:
    match kind:
        case "text":
            return Cell("".join(shifted(*run) for run in value))
        case "number":
            number, key, code, from_1904 = value
            return number_formats.shown(number, number_formats.built_in(key) or code, from_1904)
        case "truth":
            return truth(value)
    return Cell(value, error=True)


def _extracted(kind: str, content: bytes) -> Any:
    command = [sys.executable, "-P", extract.__file__, kind, str(MOST_CHARACTERS)]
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
        return json.load(printed)
