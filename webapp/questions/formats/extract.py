"""A program that prints, as JSON, the cells of the workbook on its standard input.

It is a process of its own because a damaged workbook can make calamine panic or abort, and that
must not end a lesson's games. It imports nothing of the project.
"""

import contextlib
import datetime
import json
import sys
from decimal import Decimal

LOCKED, TOO_WIDE = 3, 4  # exit codes
MOST_MEMORY = 1024**3
MOST_CHARACTERS = 20_000_000


def plain(value: object) -> str | bool | list[str]:
    """A cell as text. A date comes in a list, to tell it from text that looks like one.

    >>> plain(7.0), plain(0.1 + 0.2), plain(1e-7), plain(datetime.date(1992, 7, 25))
    ('7', '0.3', '0.0000001', ['1992-07-25'])
    """
    match value:
        case bool() | str():
            return value
        case int() | float():
            digits = f"{value + 0:.15g}"  # all that a spreadsheet keeps
            return f"{Decimal(digits):f}" if 1e-12 < abs(value) < 1e21 else digits
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return [f"{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")]
        case datetime.datetime() | datetime.time():
            return [str(value.replace(microsecond=0)).removesuffix(" 00:00:00").removesuffix(":00")]
    return [str(value)]


def main(most_cells: int) -> int:
    from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # macOS may decline
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        book = CalamineWorkbook.from_filelike(sys.stdin.buffer)
    except PasswordError:
        return LOCKED
    sheets, characters = [], 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name)
        height, width = sheet.end or (0, 0)
        if height * width > most_cells:
            return TOO_WIDE
        cells = [
            (row, column, plain(value))
            for row, values in enumerate(sheet.to_python(skip_empty_area=False))
            for column, value in enumerate(values)
            if value != ""
        ]
        characters += sum(len(str(value)) + 20 for _row, _column, value in cells)
        if characters > MOST_CHARACTERS:
            return TOO_WIDE
        sheets.append((about.name, about.visible == SheetVisibleEnum.Visible, cells))
    print(json.dumps(sheets))
    return 0


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
