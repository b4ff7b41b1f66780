"""Moves cells so that each column of a table holds one kind of thing."""

import re
from dataclasses import replace
from string import ascii_uppercase

from webapp.questions.formats import headings, keys
from webapp.questions.formats.checking import MOST_ANSWERS
from webapp.questions.formats.findings import Row
from webapp.questions.formats.headings import Role
from webapp.questions.formats.keys import Keyed

SAMPLE = 200  # rows that are enough to tell a table's shape
TICKS = {"x", "✓", "✔", "*", "+"}
_FLAG = re.compile(r"true|false?|falso|cert|verdadero|vertader|s[ií]|yes|no|[vtfx✓10]|", re.I)


def reshaped(rows: list[Row], headed: bool) -> tuple[list[Row], bool]:
    """Return the rows, and whether the first of them is still a header."""
    if ticked := _with_ticks_spelt_out(rows):
        return ticked, False
    rows = _with_choices_apart(_with_flags_joined(rows, headed), headed)
    return _with_choices_in_order(rows) if headed else _with_keys_aligned(rows), headed


def _with_ticks_spelt_out(rows: list[Row]) -> list[Row]:
    """Where the headings are the choices, and each row ticks its own: those rows. Else none."""
    header, *body = rows
    choices = header.cells[1 : header.width]
    marks = {cell.strip().lower() for row in body for cell in row.cells[1:]} - {""}
    if not (choices[1:] and all(map(str.strip, choices)) and marks and marks <= TICKS):
        return []
    first_only = not any(row.at(2).strip() for row in body)
    if any(len(row.filled) > len(choices) for row in body) or (first_only and headings.find(rows)):
        return []  # they are answers, as x and + can be

    def starred(row: Row) -> Row:
        stars = ("*" * bool(row.at(n).strip()) + text for n, text in enumerate(choices, 1))
        return replace(row, cells=(row.at(0), *stars))

    return [starred(row) for row in body]


def _with_flags_joined(rows: list[Row], headed: bool) -> list[Row]:
    """Where each choice has a cell such as TRUE after it, that becomes the choice's mark."""
    body = rows[1:SAMPLE] if headed or len(rows) > 3 else rows  # the first may be a header
    width = max(row.width for row in rows)
    values = [{row.at(n).strip() for row in body} for n in range(width)]
    flags = {n for n in range(2, width) if any(values[n]) and all(map(_FLAG.fullmatch, values[n]))}
    if len(flags) < 2 or flags != set(range(min(flags), max(flags) + 1, 2)):
        return rows
    if headed and headings.role(rows[0].at(min(flags))) in (Role.WRONG, Role.CHOICE):
        return rows

    def joined(row: Row, n: int) -> str:
        marked = n + 1 in flags and row.at(n).strip() and row.at(n + 1).strip() and row is not top
        return f"{row.at(n)} ({row.at(n + 1).strip()})" if marked else row.at(n)

    top = rows[0] if headed else None
    kept = [n for n in range(width) if n not in flags]
    return [replace(row, cells=tuple(joined(row, n) for n in kept)) for row in rows]


def _with_choices_in_order(rows: list[Row]) -> list[Row]:
    """Put the choices in the order that their headings give, which is how a key counts them."""
    titles = rows[0].cells
    choices = [n for n, title in enumerate(titles) if headings.role(title) == Role.CHOICE]
    source = dict(
        zip(choices, sorted(choices, key=lambda n: headings.place(titles[n])), strict=True)
    )
    return [
        replace(
            row, cells=tuple(row.at(source.get(n, n)) for n in range(max(row.width, rows[0].width)))
        )
        for row in rows
    ]


def _with_keys_aligned(rows: list[Row]) -> list[Row]:
    """Where rows end with their key and have more or fewer choices, the keys get one column."""

    def ends_with_key(row: Row) -> bool:
        return row.width > 3 and Keyed(row.filled[-1], row.cells[1 : row.width - 1]).stands_out

    def stretched(row: Row) -> Row:
        *start, key = row.cells[: row.width]
        return replace(row, cells=(*start, *[""] * (width - row.width), key))

    if 2 * sum(map(ends_with_key, rows[:SAMPLE])) <= len(rows[:SAMPLE]):
        return rows
    width = max(row.width for row in rows)
    return [stretched(row) if row.width < width and ends_with_key(row) else row for row in rows]


def _with_choices_apart(rows: list[Row], headed: bool) -> list[Row]:
    """Where one column lists a row's choices, each of them gets a column.

    Such a column is called "Options", or has a mark on the right choice.
    """
    body = rows[headed:]
    for at in range(1, min(MOST_ANSWERS, max(row.width for row in rows))):
        lists = [row.at(at) for row in body[:SAMPLE] if row.at(at).strip()]
        marks = (mark for mark in "\n|;," if 2 * sum(mark in cell for cell in lists) > len(lists))
        if not (mark := next(marks, "")):
            continue
        apart = re.compile(r",(?!\d)" if mark == "," else re.escape(mark))
        marked = sum(any(map(keys.says_right, map(keys.mark_of, apart.split(c)))) for c in lists)
        if 2 * marked > len(lists) or (headed and headings.lists_choices(rows[0].at(at))):
            split = [apart.split(row.at(at), maxsplit=MOST_ANSWERS) for row in body]
            width = max(map(len, split))
            return [
                replace(
                    row, cells=(*map(row.at, range(at)), *_padded(new, width), *row.cells[at + 1 :])
                )
                for row, new in zip(rows, [list(ascii_uppercase)] * headed + split, strict=True)
            ]
    return rows


def _padded(cells: list[str], width: int) -> list[str]:
    return (cells + [""] * width)[:width]
