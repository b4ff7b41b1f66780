"""Reads the cells of an xlsx file.

Not with openpyxl: when it streams a sheet it drops which rows are hidden, and when it doesn't,
nothing bounds the cells that it makes.
"""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from webapp.questions.formats.workbooks import number_formats
from webapp.questions.formats.workbooks.cells import Cell, Grid, Worksheet, shifted, truth
from webapp.questions.formats.workbooks.zipped import attribute, elements

_NOTHING = b"<none/>"
_YES = ("1", "true")


@dataclass(frozen=True)
class Book:
    """What all the sheets share."""

    strings: list[str]
    formats: dict[str, str]  # the number format of each style
    from_1904: bool


def sheets(parts: dict[str, bytes]) -> Iterator[Worksheet]:
    links = elements(parts["xl/_rels/workbook.xml.rels"], "Relationship")
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    about = parts["xl/workbook.xml"]
    book = Book(
        [_text(item) for item in elements(parts.get("xl/sharedstrings.xml", _NOTHING), "si")],
        _formats(parts.get("xl/styles.xml", _NOTHING)),
        any(each.get("date1904") in _YES for each in elements(about, "workbookPr")),
    )
    grid = Grid()
    for sheet in elements(about, "sheet"):
        path = posixpath.normpath(posixpath.join("/xl", targets.get(attribute(sheet, "id"), "")))
        # Taken out, so that a thousand sheets can't all name the same part.
        _fill(grid, parts.pop(path[1:].lower(), _NOTHING), book)
        yield grid.finish(sheet.get("name", ""), sheet.get("state", "visible") == "visible")


def _fill(grid: Grid, xml: bytes, book: Book) -> None:
    number = 0
    for row in elements(xml, "row"):
        number, column = int(row.get("r", number + 1)), 0
        for cell in row:
            column += 1
            if name := re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", "").upper()[:20]):
                column = sum((ord(c) - 64) * 26**n for n, c in enumerate(name[1][::-1]))
                number = int(name[2])
            if len(cell):
                grid.put(number - 1, column - 1, _cell(cell, book), row.get("hidden") in _YES)


def _formats(xml: bytes) -> dict[str, str]:
    own: dict[int, str] = {}
    for element in elements(xml, "numFmt", "cellXfs"):
        if element.tag == "cellXfs":
            used = [int(style.get("numFmtId", 0)) for style in element]
            return {
                str(n): own.get(key) or number_formats.built_in(key) for n, key in enumerate(used)
            }
        own[int(element.get("numFmtId", 0))] = element.get("formatCode", "")
    return {}


def _cell(cell: Element, book: Book) -> Cell:
    value = cell.findtext("v", "")
    match cell.get("t", "n"):
        case "inlineStr":
            return Cell("".join(map(_text, cell.findall("is"))))
        case "e":
            return Cell(value or "#N/A", error=True)
        case "n" if not value and (formula := cell.findtext("f")):
            return Cell(f"={formula}", error=True)  # written by a program, and never worked out
        case "s" if value:
            return Cell(book.strings[int(value)])
        case "b" if value:
            return truth(value in _YES)
        case "d":
            return Cell(value.removesuffix("Z").removesuffix("T00:00:00"), dated=True)
        case "n" if value:
            code = book.formats.get(cell.get("s", "0"), "")
            return number_formats.shown(float(value), code, book.from_1904)
    return Cell(_unescaped(value))


def _text(item: Element) -> str:
    text = item.findtext("t", "")
    for run in item.findall("r"):
        position = "".join(each.get("val", "") for each in run.iter("vertAlign"))
        text += shifted(run.findtext("t", ""), position)
    return _unescaped(text)


def _unescaped(text: str) -> str:
    r"""
    >>> _unescaped("a_x000D_b_x005F_x000D_")
    'a\rb_x000D_'
    """
    return re.sub(r"_x(00[0-9A-Fa-f]{2})_", lambda found: chr(int(found[1], 16)), text)
