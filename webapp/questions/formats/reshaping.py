"""Moves cells so that each column of a table holds one kind of thing."""

import re
from dataclasses import replace
from string import ascii_uppercase

from webapp.questions.formats import headings
from webapp.questions.formats.checking import MOST_ANSWERS
from webapp.questions.formats.findings import Row
from webapp.questions.formats.keys import Keyed

SAMPLE = 200  # rows that are enough to tell a table's shape
TICKS = {"x", "✓", "✔", "*", "+"}


def with_ticks_spelt_out(rows: list[Row]) -> list[Row]:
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


def with_keys_aligned(rows: list[Row]) -> list[Row]:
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


def with_choices_apart(rows: list[Row]) -> list[Row]:
    """Where a column called "Options" lists a row's choices, each of them gets a column."""
    header, *body = rows
    at = next((n for n, cell in enumerate(header.cells) if headings.lists_choices(cell)), None)
    if at is None:
        return rows
    lists = [row.at(at) for row in body if row.at(at).strip()]
    marks = (mark for mark in "\n|;," if 2 * sum(mark in cell for cell in lists) > len(lists))
    if not (mark := next(marks, "")):
        return rows
    apart = re.compile(r",(?!\d)" if mark == "," else re.escape(mark))
    split = [apart.split(row.at(at), maxsplit=MOST_ANSWERS) for row in body]
    width = max(map(len, split))
    return [
        replace(
            row,
            cells=(*map(row.at, range(at)), *(new + [""] * width)[:width], *row.cells[at + 1 :]),
        )
        for row, new in zip(rows, [list(ascii_uppercase), *split], strict=True)
    ]
