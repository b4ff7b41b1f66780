"""A program that prints, as JSON, the cells of the xls file on its standard input.

It is a process of its own because a damaged file can make xlrd loop or fill the memory, and that
must not end a lesson's games. It imports nothing of the project.
"""

import contextlib
import json
import sys
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

LOCKED, TOO_WIDE = 3, 4  # exit codes
MOST_MEMORY = 1024**3


def cells(book: Any, sheet: Any) -> Iterator[tuple[int, int, str, object]]:
    """Each one's row, column, kind and value."""
    import xlrd

    for row in range(sheet.nrows):
        for column, cell in enumerate(sheet.row(row)):
            match cell.ctype:
                case xlrd.XL_CELL_TEXT:
                    fonts = sheet.rich_text_runlist_map.get((row, column), [])
                    yield row, column, "text", runs(book, cell.value, fonts)
                case xlrd.XL_CELL_NUMBER | xlrd.XL_CELL_DATE:
                    key = book.xf_list[cell.xf_index].format_key
                    code = getattr(book.format_map.get(key), "format_str", "")
                    yield row, column, "number", (cell.value, key, code or "")
                case xlrd.XL_CELL_BOOLEAN:
                    yield row, column, "truth", bool(cell.value)
                case xlrd.XL_CELL_ERROR:
                    yield row, column, "error", xlrd.error_text_from_code.get(cell.value, "#N/A")


def runs(book: Any, text: str, fonts: list[tuple[int, int]]) -> list[tuple[str, str]]:
    """The pieces of a text, each with whether it is raised or lowered."""
    names = {1: "superscript", 2: "subscript"}
    known = {n: names.get(font.escapement, "") for n, font in enumerate(book.font_list) if fonts}
    edges = pairwise([(0, -1), *fonts, (len(text), -1)])
    return [(text[start:end], known.get(font, "")) for (start, font), (end, _next) in edges]


def main(most_characters: int) -> int:
    import xlrd

    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # macOS may decline
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        book = xlrd.open_workbook(
            file_contents=sys.stdin.buffer.read(),
            formatting_info=True,
            ragged_rows=True,
            logfile=sys.stderr,
        )
    except xlrd.XLRDError as error:
        return LOCKED if "encrypted" in str(error) else 1
    sheets, characters = [], 0
    for sheet in book.sheets():
        found = list(cells(book, sheet))
        for cell in found:
            characters += len(str(cell))
            if characters > most_characters:
                return TOO_WIDE
        hidden = [row for row, about in sheet.rowinfo_map.items() if about.hidden]
        sheets.append((sheet.name, not sheet.visibility, hidden, found))
    print(json.dumps([bool(book.datemode), sheets]))
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
