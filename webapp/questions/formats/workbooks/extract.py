"""A program that prints, as JSON, the cells of the xlsx or xls file on its standard input.

It is a process of its own because a damaged file can make openpyxl or xlrd loop or fill the memory,
and that must not end a lesson's games. It imports nothing of the project.
"""

import contextlib
import io
import json
import re
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

LOCKED, TOO_WIDE = 3, 4  # exit codes
MOST_MEMORY = 1024**3
SHORT_DATE = 14  # Excel's number for that format

Value = tuple[str, object]  # its kind, and what a cell of that kind holds
Sheet = tuple[str, bool, list[int], list[tuple[int, int, str, object]]]
"""Its name, whether it is visible, its hidden rows, and each cell's row, column and `Value`."""


def xlsx_sheets(content: bytes) -> Iterator[Sheet]:
    from openpyxl import load_workbook

    book = results = load_workbook(io.BytesIO(content), rich_text=True, keep_links=False)
    # Not iter_rows(), which makes every missing cell up to the furthest one with a colour.
    if any(cell.data_type == "f" for sheet in book for cell in sheet._cells.values()):
        results = load_workbook(io.BytesIO(content), data_only=True, keep_links=False)
    for sheet in book.worksheets:
        cells, worked_out = [], results[sheet.title]
        for (row, column), cell in sheet._cells.items():
            if cell.value is not None:
                shown = worked_out.cell(row, column) if cell.data_type == "f" else cell
                cells.append((row - 1, column - 1, *xlsx_value(shown, cell.value)))
        hidden = [row - 1 for row, about in sheet.row_dimensions.items() if about.hidden]
        yield sheet.title, sheet.sheet_state == "visible", hidden, cells


def xlsx_value(cell: Any, typed: object) -> Value:
    from openpyxl.cell.rich_text import CellRichText
    from openpyxl.styles.numbers import builtin_format_id
    from openpyxl.utils.datetime import to_excel

    match cell.data_type:
        case "n" if cell.value is None:  # a formula that a program wrote, and nothing worked out
            return "error", getattr(typed, "text", str(typed))
        case "n":
            code = cell.number_format
            return "number", (float(cell.value), builtin_format_id(code), code, False)
        case "d":
            key = builtin_format_id(cell.number_format)
            days = to_excel(cell.value)
            return "number", (days, SHORT_DATE if key == 0 else key, cell.number_format, False)
        case "b":
            return "truth", cell.value
        case "e":
            return "error", cell.value or "#N/A"
    pieces = cell.value if isinstance(cell.value, CellRichText) else [cell.value or ""]
    return "text", [
        (unescaped(str(piece)), "" if isinstance(piece, str) else piece.font.vertAlign)
        for piece in pieces
    ]


def unescaped(text: str) -> str:
    r"""
    >>> unescaped("a_x000D_b")
    'a\rb'
    """
    return re.sub(r"_x(00[0-9A-Fa-f]{2})_", lambda found: chr(int(found[1], 16)), text)


def xls_sheets(content: bytes) -> Iterator[Sheet]:
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=content, formatting_info=True, ragged_rows=True, logfile=sys.stderr
        )
    except xlrd.XLRDError as error:
        sys.exit(LOCKED if "encrypted" in str(error) else 1)
    for sheet in book.sheets():
        places = ((r, c) for r in range(sheet.nrows) for c in range(sheet.row_len(r)))
        cells = [(*place, *value) for place in places if (value := xls_value(sheet, *place))]
        hidden = [row for row, about in sheet.rowinfo_map.items() if about.hidden]
        yield sheet.name, not sheet.visibility, hidden, cells


def xls_value(sheet: Any, row: int, column: int) -> Value | None:
    import xlrd

    book, cell = sheet.book, sheet.cell(row, column)
    match cell.ctype:
        case xlrd.XL_CELL_TEXT:
            fonts = sheet.rich_text_runlist_map.get((row, column), [])
            return "text", xls_pieces(book, cell.value, fonts)
        case xlrd.XL_CELL_NUMBER | xlrd.XL_CELL_DATE:
            key = book.xf_list[cell.xf_index].format_key
            code = getattr(book.format_map.get(key), "format_str", "")
            return "number", (cell.value, key, code or "", bool(book.datemode))
        case xlrd.XL_CELL_BOOLEAN:
            return "truth", bool(cell.value)
        case xlrd.XL_CELL_ERROR:
            return "error", xlrd.error_text_from_code.get(cell.value, "#N/A")
    return None


def xls_pieces(book: Any, text: str, fonts: list[tuple[int, int]]) -> list[tuple[str, str]]:
    """Return the pieces of a text, each with whether it is raised or lowered."""
    names = {1: "superscript", 2: "subscript"}
    known = {n: names.get(font.escapement, "") for n, font in enumerate(book.font_list) if fonts}
    edges = pairwise([(0, -1), *fonts, (len(text), -1)])
    return [(text[start:end], known.get(font, "")) for (start, font), (end, _next) in edges]


def main(kind: str, most_characters: int) -> int:
    # openpyxl loads NumPy if it can, whose threads would each reserve a share of MOST_MEMORY.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # macOS may decline
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    read = xlsx_sheets if kind == "xlsx" else xls_sheets
    sheets = list(read(sys.stdin.buffer.read()))
    characters = 0
    for *_about, cells in sheets:
        for cell in cells:
            characters += len(str(cell))
            if characters > most_characters:
                return TOO_WIDE
    print(json.dumps(sheets))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], int(sys.argv[2])))
