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
_BETWEEN = ("\n", "|", ";", " / ", ",")  # the choices of one cell
_FLAG = re.compile(r"true|false?|falso|cert|verdadero|vertader|s[ií]|yes|no|[vtfx✓10]", re.I)


def reshaped(rows: list[Row], headed: bool) -> tuple[list[Row], bool]:
    """Return the rows, and whether the first of them is still a header."""
    if ticked := _with_ticks_spelt_out(rows):
        return ticked, True
    rows = _with_choices_apart(_with_flags_joined(rows, headed), headed)
    return rows if headed else _with_keys_aligned(rows), headed


def _unexplained(rows: list[Row], headed: bool) -> list[int]:
    """Return the columns after the first whose headings leave open what is in them."""
    columns = range(1, min(2 * MOST_ANSWERS, max(row.width for row in rows)))
    open_ended = (Role.RIGHT, Role.UNKNOWN, Role.BLANK)
    return [n for n in columns if not headed or headings.role(rows[0].at(n)) in open_ended]


def _with_ticks_spelt_out(rows: list[Row]) -> list[Row]:
    """Where the headings are the choices, and each row ticks its own: those rows. Else none."""
    header, *body = rows
    ticked = [
        n
        for n in range(1, header.width)
        if headings.role(header.at(n)) in (*headings.ANSWERS, Role.UNKNOWN)
        and all(row.at(n).strip().lower() in {"", *TICKS} for row in body)
    ]
    used = [n for n in ticked if any(row.at(n).strip() for row in body)]
    too_few = len(used) < (2 if headings.find(rows) else 1)
    if too_few or any(all(row.at(n).strip() for n in ticked) for row in body):
        return []  # they are answers, as x and + can be
    if ticked[-1] - ticked[0] >= len(ticked):
        return []  # each is beside a choice

    def spelt(row: Row, n: int) -> str:
        return "*" * bool(row.at(n).strip()) + header.at(n) if n in ticked else row.at(n)

    letters = dict(zip(ticked, ascii_uppercase, strict=False))
    top = replace(header, cells=tuple(letters.get(n, cell) for n, cell in enumerate(header.cells)))
    return [top, *(replace(r, cells=tuple(spelt(r, n) for n in range(header.width))) for r in body)]


def _with_flags_joined(rows: list[Row], headed: bool) -> list[Row]:
    """Where each choice has a cell such as TRUE after it, that becomes the choice's mark."""
    body = rows[1:SAMPLE] if headed or len(rows) > 3 else rows  # the first may be a header
    values = {n: {row.at(n).strip() for row in body} - {""} for n in _unexplained(rows, headed)}
    flags = [n for n in values if n > 1 and values[n] and all(map(_FLAG.fullmatch, values[n]))]
    if len(flags) < 2 or flags != list(range(flags[0], flags[-1] + 1, 2)):
        return rows

    def joined(row: Row, n: int) -> str:
        flag = row.at(n + 1).strip() if n + 1 in flags and row.at(n).strip() else ""
        return f"{row.at(n)} ({flag})" if flag else row.at(n)

    return [
        replace(row, cells=tuple(joined(row, n) for n in range(row.width) if n not in flags))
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

    Such a column is called "Options" or "Answers", or has a mark on the right choice.
    """
    body = rows[headed:]
    for at in _unexplained(rows, headed):
        lists = [row.at(at) for row in body[:SAMPLE] if row.at(at).strip()]
        marks = (mark for mark in _BETWEEN if 2 * sum(mark in cell for cell in lists) > len(lists))
        apart = re.compile(re.escape(next(marks, "\n")).replace(",", r",(?!\d)"))
        split = [apart.split(row.at(at), maxsplit=MOST_ANSWERS) for row in body]
        width = max(map(len, split), default=0)
        marked = sum(any(keys.says_right(keys.mark_of(c)) for c in new) for new in split if new[1:])
        named = headed and headings.lists_choices(rows[0].at(at), [len(new) for new in split])
        if named or 2 * marked > len(body):
            split = [
                (new + [""] * width)[:width] for new in [list(ascii_uppercase)] * headed + split
            ]
            return [
                replace(row, cells=(*map(row.at, range(at)), *new, *row.cells[at + 1 :]))
                for row, new in zip(rows, split, strict=True)
            ]
    return rows
