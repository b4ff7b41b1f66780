"""Looks inside an xlsx or ods before calamine does.

Calamine allocates the whole rectangle around a sheet's cells, so its size is checked here. It
also reads an error as an empty cell and 50% as 0.5, so such cells are listed here.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError, iterparse

from core.game import Refused
from webapp.questions.formats.findings import damaged, locked, not_questions

MOST_UNPACKED = 30 * 1024 * 1024
MOST_CELLS = 3_000_000

Place = tuple[str, int, int]  # the sheet's name, the row and the column, from 0


@dataclass(frozen=True)
class Shown:
    """What a cell looks like on screen, where its bare value would mislead."""

    text: str
    error: bool = False


def survey(content: bytes) -> dict[Place, Shown]:
    try:
        parts = _unpacked(content)
        if "xl/workbook.xml" in parts:
            return dict(_xlsx(parts))
        if b"opendocument.spreadsheet" not in parts.get("mimetype", b""):
            raise not_questions()
        if b"encryption-data" in parts.get("meta-inf/manifest.xml", b""):
            raise locked()
        return dict(_ods(parts["content.xml"]))
    except (
        *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
        *(ParseError, LookupError, ValueError, OverflowError),
    ):
        raise damaged() from None


def too_wide() -> Refused:
    return Refused(
        "This spreadsheet has too many cells, or one far from the rest. "
        "Copy the questions to a new one."
    )


def _unpacked(content: bytes) -> dict[str, bytes]:
    archive = zipfile.ZipFile(io.BytesIO(content))
    members = archive.infolist()
    if len(members) > 2000 or sum(member.file_size for member in members) > MOST_UNPACKED:
        raise Refused("This file is too large once unpacked. Copy the questions to a new one.")
    if any(member.flag_bits & 1 for member in members):
        raise locked()
    if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise damaged()
    # With a count, so that a member that lies about its size isn't inflated any further.
    return {m.filename.lower(): archive.open(m).read(m.file_size + 1) for m in members}


def _elements(xml: bytes, *names: str) -> Iterator[Element]:
    """Each element with one of these names, once it is complete, without namespaces."""
    if b"<!ENTITY" in xml:
        raise damaged()
    for count, (_event, element) in enumerate(iterparse(io.BytesIO(xml))):
        if count > MOST_CELLS // 3:
            raise too_wide()
        element.tag = element.tag.rpartition("}")[2]
        if element.tag in names:
            yield element
            element.clear()


def _get(element: Element, name: str, default: str = "") -> str:
    return next((v for k, v in element.items() if k.rpartition("}")[2] == name), default)


def _xlsx(parts: dict[str, bytes]) -> Iterator[tuple[Place, Shown]]:
    links = _elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    percents = _percent_styles(parts.get("xl/styles.xml", b"<none/>"))
    spent = 0
    for sheet in _elements(parts["xl/workbook.xml"], "sheet"):
        path = posixpath.normpath(posixpath.join("/xl", targets.get(_get(sheet, "id"), "")))
        number = height = width = 0
        # Taken out, so that a thousand sheets can't all name the same part.
        for row in _elements(parts.pop(path[1:].lower(), b"<none/>"), "row"):
            number, column = int(row.get("r", number + 1)), 0
            for cell in row:
                column += 1
                if name := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper()[:20]):
                    column = sum((ord(c) - 64) * 26**n for n, c in enumerate(name[1][::-1]))
                    number = int(name[2])
                if len(cell):
                    height, width = max(height, number), max(width, column)
                    if shown := _xlsx_cell(cell, percents):
                        yield (sheet.get("name", ""), number - 1, column - 1), shown
            if spent + height * width > MOST_CELLS:
                raise too_wide()
        spent += height * width


def _percent_styles(xml: bytes) -> set[str]:
    formats, styles = {"9", "10"}, set[str]()
    for element in _elements(xml, "numFmt", "cellXfs"):
        if element.tag == "cellXfs":
            styles = {str(n) for n, xf in enumerate(element) if xf.get("numFmtId") in formats}
        elif "%" in re.sub(r'".*?"|\\.', "", element.get("formatCode", "")):
            formats.add(element.get("numFmtId", ""))
    return styles


def _xlsx_cell(cell: Element, percents: set[str]) -> Shown | None:
    kind, value = cell.get("t", "n"), cell.findtext("v")
    if kind == "e":
        return Shown(value or "#N/A", error=True)
    if kind == "n" and not value and (formula := cell.findtext("f")):
        return Shown(f"={formula}", error=True)  # written by a program, and never worked out
    if kind == "n" and value and cell.get("s") in percents:
        return Shown(f"{float(value) * 100:.12g}%")
    return None


def _ods(xml: bytes) -> Iterator[tuple[Place, Shown]]:
    spent = number = height = width = 0
    found: dict[tuple[int, int], Shown] = {}
    for element in _elements(xml, "table", "table-row"):
        if element.tag == "table":
            name = _get(element, "name")
            yield from (((name, *place), shown) for place, shown in found.items())
            spent += height * width
            number, height, width, found = 0, 0, 0, {}
            continue
        rows = range(number, number + int(_get(element, "number-rows-repeated", "1")))
        number, column = rows.stop, 0
        for cell in element:
            columns = range(column, column + int(_get(cell, "number-columns-repeated", "1")))
            column = columns.stop
            if len(cell) or _get(cell, "value-type"):
                height, width = max(height, number), max(width, column)
                if spent + height * width > MOST_CELLS or len(rows) * len(columns) > 50_000:
                    raise too_wide()
                if shown := _ods_cell(cell):
                    found |= {(r, c): shown for r in rows for c in columns}


def _ods_cell(cell: Element) -> Shown | None:
    kinds = {value for key, value in cell.items() if key.endswith("}value-type")}
    text = "\n".join("".join(line.itertext()) for line in cell.findall("p"))
    if "error" in kinds:
        return Shown(text or "#N/A", error=True)
    return Shown(text) if text and kinds & {"percentage", "currency", "date", "time"} else None
