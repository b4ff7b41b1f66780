"""Reads and writes Moodle's grading worksheet.

Its headings are in Moodle's language, so its columns are told by their order and what they hold:

    identifier, name, …, grade, maximum, …, date of the grade, feedback comments (if they are on)
"""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.game import Refused
from webapp.course.marking.files import MB, too_large
from webapp.web.decoding import text_of

LARGEST = 5 * MB
MOST_ROWS = 5000
MOST_COLUMNS = 100
SEPARATORS = ",;\t"
IDENTIFIER = re.compile(r"\s*[^\W\d][^\d,;\t]{0,40}?([0-9]{1,12})\s*")  # "Participant 123"
NUMBER = re.compile(r"\s*[0-9]{1,5}([.,][0-9]{1,5})?\s*")
DATE = re.compile(r"\s*'?-\s*|(?=.*\b\d{4}\b|.*\d:\d\d).{8,80}")  # Moodle writes "-" for never

csv.field_size_limit(LARGEST)  # one cell may hold a pupil's whole online text

Row = Sequence[str]


@dataclass(frozen=True)
class Worksheet:
    headings: Row
    rows: Sequence[Row]
    participants: Mapping[int, str]  # Moodle's number for each pupil, by the place of their row
    grade: int  # a column, as is the next
    comments: int | None
    maximum: float
    point: str  # for decimals

    def name_at(self, place: int) -> str:
        """Return whose a row is. Anonymous marking has no column of names, only of numbers."""
        return self.rows[place][1 if self.grade > 2 else 0]

    def with_cells(self, cells: Mapping[tuple[int, int], str]) -> bytes:
        """Write it with some cells changed, in the form that Moodle takes unless told otherwise."""
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow(self.headings)
        for place, row in enumerate(self.rows):
            writer.writerow(cells.get((place, column), it) for column, it in enumerate(row))
        return text.getvalue().encode("utf-8-sig")


def read(name: str, content: bytes) -> Worksheet:
    if len(content) > LARGEST:
        raise too_large(name, LARGEST)
    if content.startswith((b"PK", b"\xd0\xcf")) or (text := text_of(content)) is None:
        raise Refused(
            "%(file)s isn't a CSV file. Give the worksheet as Moodle wrote it.", file=name
        )
    tables = {separator: _table(text, separator) for separator in SEPARATORS}
    separator = max(tables, key=lambda it: len(tables[it]))
    if not tables[separator]:
        raise _unknown(name)
    headings, *rows = tables[separator]
    numbered = ((place, IDENTIFIER.fullmatch(row[0])) for place, row in enumerate(rows))
    participants = {place: match[1] for place, match in numbered if match}
    columns = list(zip(*(rows[place] for place in participants), strict=False))
    dated = [n for n, cells in enumerate(columns) if all(map(DATE.fullmatch, cells))]
    if not dated or any(len(row) != len(headings) for row in rows):
        raise _unknown(name)
    last = dated[-1]
    top = next((n for n in range(last - 2, 2, -1) if _is_the_maximum(columns, n)), None)
    if top is None:
        raise _without_points(name, columns[:last])
    maximum = columns[top][0]
    return Worksheet(
        headings,
        rows,
        participants,
        grade=top - 1,
        comments=last + 1 if any(headings[last + 1 : last + 2]) else None,
        maximum=number_in(maximum),
        # Moodle reads a point in every language. A comma may be the spreadsheet's own doing.
        point="," if "," in maximum and separator == "," else ".",
    )


def number_in(cell: str) -> float:
    return float(cell.replace(",", "."))


def _table(text: str, separator: str) -> list[Row]:
    """Return the rows from the headings on, or none if that separator shows no participant."""
    rows = _rows(text, separator)
    if rows and not any(any(row[1:]) for row in rows):
        # A spreadsheet that expects semicolons puts each of Moodle's lines in one cell.
        rows = _rows("\n".join(row[0] for row in rows), ",")
    for place, row in enumerate(rows[1:]):
        if row[5:] and IDENTIFIER.fullmatch(row[0]):
            width = len(rows[place])
            return [_fitted(it, width) for it in rows[place:]] if 5 < width <= MOST_COLUMNS else []
    return []


def _rows(text: str, separator: str) -> list[list[str]]:
    rows = []
    for row in csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
    ):
        if any(map(str.strip, row)):
            rows.append(row)
        if len(rows) > MOST_ROWS:
            return []
    return rows


def _fitted(row: list[str], width: int) -> Row:
    """Add or drop empty cells at the end of a row, which spreadsheets are careless about."""
    return row if any(row[width:]) else [*row, *[""] * width][:width]


def _is_the_maximum(columns: Sequence[Row], n: int) -> bool:
    """Say whether a column has one number throughout, after the grades and before a Yes or No."""
    grades, cells, words = columns[n - 1 : n + 2]
    return (
        all(map(NUMBER.fullmatch, cells))
        and len(set(map(number_in, cells))) == 1
        and number_in(cells[0]) > 0
        and all(NUMBER.fullmatch(it) or not it.strip() for it in grades)
        and all(it.strip() and not NUMBER.fullmatch(it) for it in words)
    )


def _without_points(name: str, columns: Sequence[Row]) -> Refused:
    if any(len(set(cells)) == 1 and "\n" in cells[0] for cells in columns):
        return Refused(
            "%(file)s takes a scale of words. In Moodle, give the assignment a grade in points.",
            file=name,
        )
    return _unknown(name)


def _unknown(name: str) -> Refused:
    return Refused(
        "%(file)s doesn't have the columns of Moodle's grading worksheet, with a maximum grade. "
        "Download it again from the assignment.",
        file=name,
    )
