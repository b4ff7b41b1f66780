"""Reads the cells of an xls file, which `extract` opens in another process."""

import json
import subprocess
import sys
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

MOST_SECONDS = 20


def sheets(content: bytes) -> list[Worksheet]:
    def has_stream(name: str) -> bool:
        return f"{name}\0".encode("utf-16-le") in content

    if has_stream("EncryptedPackage"):
        raise locked()
    if has_stream("WordDocument") or has_stream("PowerPoint Document"):
        raise not_questions()
    from_1904, extracted = _extracted(content)
    grid, found = Grid(), []
    for name, visible, hidden_rows, cells in extracted:
        hidden = set(hidden_rows)
        for row, column, kind, value in cells:
            grid.put(row, column, _cell(kind, value, from_1904), row in hidden)
        found.append(grid.finish(name, visible))
    return found


def _cell(kind: str, value: Any, from_1904: bool) -> Cell:
    match kind:
        case "text":
            return Cell("".join(shifted(*run) for run in value))
        case "number":
            number, key, code = value
            return number_formats.shown(number, number_formats.built_in(key) or code, from_1904)
        case "truth":
            return truth(value)
    return Cell(value, error=True)


def _extracted(content: bytes) -> Any:
    command = [sys.executable, "-P", extract.__file__, str(MOST_CHARACTERS)]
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
