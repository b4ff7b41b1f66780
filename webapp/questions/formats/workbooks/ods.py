"""Reads the cells of an ods file, which keeps each one's text as it is shown."""

from collections.abc import Iterator
from itertools import product
from xml.etree.ElementTree import Element

from webapp.questions.formats.workbooks import number_formats
from webapp.questions.formats.workbooks.cells import Cell, Grid, Worksheet, shifted, too_wide
from webapp.questions.formats.workbooks.zipped import attribute, elements

MOST_REPEATED = 50_000
MOST_SPACES = 100


def sheets(xml: bytes) -> Iterator[Worksheet]:
    grid, number = Grid(), 0
    styles: dict[str, str] = {}
    for element in elements(xml, "style", "table", "table-row"):
        if element.tag == "style":
            styles[attribute(element, "name")] = _effect(element)
        elif element.tag == "table":
            visible = styles.get(attribute(element, "style-name")) != "hidden"
            yield grid.finish(attribute(element, "name"), visible)
            number = 0
        else:
            rows = range(number, number + int(attribute(element, "number-rows-repeated", "1")))
            _fill(grid, rows, element, styles)
            number = rows.stop


def _effect(style: Element) -> str:
    for properties in style:
        if attribute(properties, "display") == "false":
            return "hidden"
        position = attribute(properties, "text-position", "0")
        if not position.startswith("0"):
            return "subscript" if position.startswith(("sub", "-")) else "superscript"
    return ""


def _fill(grid: Grid, rows: range, row: Element, styles: dict[str, str]) -> None:
    hidden, column = attribute(row, "visibility", "visible") != "visible", 0
    for element in row:
        columns = range(column, column + int(attribute(element, "number-columns-repeated", "1")))
        column = columns.stop
        if (cell := _cell(element, styles)).text:
            if max(len(rows), 1) * max(len(columns), 1) > MOST_REPEATED:
                raise too_wide()
            for place in product(rows, columns):
                grid.put(*place, cell, hidden)


def _cell(cell: Element, styles: dict[str, str]) -> Cell:
    kinds = {value for key, value in cell.items() if key.endswith("}value-type")}
    text = "\n".join(_text(line, styles) for line in cell.findall("p"))
    if "error" in kinds:
        return Cell(text or "#N/A", error=True)
    value = attribute(cell, "value")
    if value and text in ("", "###", value):  # written by a program, with no format
        return Cell(number_formats.general(float(value)))
    text = text or attribute(cell, "string-value") or attribute(cell, "date-value")
    return Cell(text.strip() if value else text, dated=bool(kinds & {"date", "time"}))


def _text(element: Element, styles: dict[str, str]) -> str:
    match element.tag:
        case "s":
            return " " * min(int(attribute(element, "c", "1")), MOST_SPACES)
        case "tab":
            return "\t"
        case "line-break":
            return "\n"
    inside = "".join(_text(child, styles) + (child.tail or "") for child in element)
    return shifted((element.text or "") + inside, styles.get(attribute(element, "style-name"), ""))
