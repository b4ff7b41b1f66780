"""Finds a table's header, and reads the table at once if we know what every column is."""

import re
from dataclasses import replace
from itertools import dropwhile

from webapp.questions.formats import headings, layouts, reshaping
from webapp.questions.formats.findings import (
    MOST_QUESTIONS,
    FileReading,
    FileTable,
    Layout,
    Meaning,
    Row,
    too_many,
)
from webapp.questions.formats.guessing import Columns
from webapp.questions.formats.headings import ANSWERS, Role

_TEMPLATES_TIME = re.compile(r"time (limit \(sec|in seconds)", re.IGNORECASE)


def read(rows: list[Row], exported: bool = False) -> FileReading:
    """Any other table gets its likeliest reading, with a doubt that only the teacher can settle.

    >>> from webapp.questions.formats.delimited import rows
    >>> [read(rows(top + "2 + 2,4,5")).doubt for top in ("Question,Right,Wrong\\n", "")]
    [False, True]
    """
    if not rows:
        return FileReading()
    if len(rows) > 2 * MOST_QUESTIONS:
        raise too_many()
    table = _table(rows, exported)
    columns = Columns(table)
    known = _ours(columns) or _template(columns) or _terms(columns)
    reading = layouts.follow(replace(table, layout=known or columns.layouts()[0]))
    # An export may be very large, and has no columns to set.
    return replace(reading, doubt=not known, table=None if exported and known else reading.table)


def _table(rows: list[Row], exported: bool) -> FileTable:
    header = headings.find(rows) or headings.find_likely(rows)
    full = (n for n, row in enumerate(rows) if len(row.filled) > 1 or row.fault)
    start = rows.index(header) if header else next(full, 0)
    titles, rows = rows[:start], rows[start:]
    if ruled := not exported and any(map(_is_rule, rows[1:2])):
        del rows[1]
    headed = bool(header or ruled)
    if not exported:
        rows, headed = reshaping.reshaped(rows, headed)
    layout = Layout(headed, (Meaning.UNUSED,) * max(row.width for row in rows))
    return FileTable(tuple(rows), layout, tuple(titles), exported=exported)


def _is_rule(row: Row) -> bool:
    """Say whether a row is the line under the header of a Markdown table."""
    return len(row.filled) > 1 and all(re.fullmatch(r":?-+:?", cell) for cell in row.filled[:3])


def _ours(columns: Columns) -> Layout | None:
    """Return the layout if the headings name the question, the right answers and the wrong ones."""
    right, wrong = columns.headed(Role.RIGHT), columns.headed(Role.WRONG)
    # One heading may stand over several columns of wrong answers.
    wrong += [n for n in columns.headed(Role.BLANK) if wrong and n > max(right + wrong)]
    vague = len(right) > 1 and any(headings.is_vague(columns.table.heading(n)) for n in right)
    if right and not vague and not columns.headed(Role.TYPE):
        return _if_whole(columns, columns.plain(right, wrong))
    return None


def _template(columns: Columns) -> Layout | None:
    """Return the layout if the headings are those of Kahoot, Blooket or Quizizz."""
    choices, right = columns.headed(Role.CHOICE), columns.headed(Role.RIGHT)
    timed = any(_TEMPLATES_TIME.match(columns.table.heading(n)) for n in columns.headed(Role.TIME))
    ways = columns.keyed(right[0], [choices]) if timed and len(right) == 1 else []
    return next((_if_whole(columns, way) for way in ways if way.columns(Meaning.KEY_PLACE)), None)


def _if_whole(columns: Columns, layout: Layout) -> Layout | None:
    """Return the layout, unless it leaves out a column that we can't account for."""
    left = (n for n in layout.columns(Meaning.UNUSED) if n in columns.used)
    rest = dropwhile(lambda n: n < columns.text and columns.is_numbering(n), left)
    named = columns.headed(Role.QUESTION) and all(n in columns.aside for n in rest)
    return layout if named else None


def _terms(columns: Columns) -> Layout | None:
    """Return the layout of two columns, unless either looks like something other than terms."""
    body = columns.table.body
    if len(columns.used) != 2 or 2 * sum(len(row.filled) == 2 for row in body) < len(body):
        return None
    [meaning] = [n for n in columns.used if n != columns.text]
    backwards = columns.asks(meaning) and not columns.asks(columns.text)
    # A quiz may be written downwards, with "A", "B" or "Answer" at the start of its rows.
    labels = sum(headings.role(row.at(columns.text)) in ANSWERS for row in columns.rows)
    downwards = labels > 1 and 4 * labels >= len(columns.rows)
    if backwards or downwards or any(map(columns.repeats, columns.used)):
        return None
    return None if columns.headed(Role.WRONG, Role.CHOICE) else columns.plain([meaning], [])
