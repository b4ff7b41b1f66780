"""Reads a file of questions, telling its format from its content."""

import re
from dataclasses import replace

from core.game import Refused
from webapp.questions.formats import (
    archive,
    banks,
    delimited,
    foreign,
    headings,
    tables,
    workbooks,
    writing,
)
from webapp.questions.formats.banks import gift
from webapp.questions.formats.findings import (
    MOST_BYTES,
    MOST_QUESTIONS,
    MOST_WITH_PICTURES,
    FileReading,
    Row,
    excerpt,
    listed,
    not_questions,
    too_many,
)
from webapp.web.decoding import text_of
from webapp.web.language import _

_INSTRUCTIONS = re.compile(r"instruc|read ?me|llegeix|l[eé]eme|help$|a[jy]uda$", re.IGNORECASE)
_EMBEDDED = re.compile(rb'base64(?:,|">)[A-Za-z0-9+/\r\n]*')  # a picture, in GIFT or XML
# What LibreOffice and Excel save to CSV where 1/3 was typed.
_MADE_A_DATE = re.compile(r"\d\d/\d\d/\d\d|\d\d?-[A-Za-z][a-zç]{2,3}\.?")


def read(content: bytes, filename: str = "") -> FileReading:
    """The name only helps to explain a refusal.

    >>> [question] = read("Capital de França;París;Lió".encode("cp1252")).questions
    >>> question.text, question.right, question.wrong
    ('Capital de França', ('París',), ('Lió',))
    """
    with foreign.advising(filename):
        return _file(content)


def _file(content: bytes) -> FileReading:
    _check_size(content, MOST_WITH_PICTURES)
    if content.startswith(workbooks.ZIP) and archive.fits(content):
        table, pictures = archive.opened(content)
        return replace(read_text(table), pictures=pictures)
    _check_words(content)
    if content.startswith((workbooks.ZIP, workbooks.OLD_OFFICE)):
        return _whole(_workbook(workbooks.sheets(content)))
    if (text := text_of(content)) is None:
        raise not_questions()
    return _whole(_text(text))


def read_text(text: str) -> FileReading:
    """Cells pasted from a spreadsheet, or a bank."""
    _check_words(text.encode(errors="replace"))
    return _whole(_text(text))


def _check_words(content: bytes) -> None:
    """Pictures don't count. A pack that was exported has to come back, however it has grown."""
    start = content[:2000].decode("utf-8-sig", "replace")
    exported = writing.is_export(start) or gift.is_export(start)
    _check_size(_EMBEDDED.sub(b"", content), MOST_WITH_PICTURES if exported else MOST_BYTES)


def _check_size(content: bytes, most: int) -> None:
    if len(content) > most:
        raise Refused("A file of questions can be at most %(most)s MB.", most=most // 2**20)


def _whole(reading: FileReading) -> FileReading:
    if len(reading.questions) > MOST_QUESTIONS:
        raise too_many()
    if not reading.questions and not reading.problems:
        raise Refused("No questions were found. Each row needs a question, then its right answer.")
    return reading


def _text(text: str) -> FileReading:
    text = re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff"))
    if fenced := re.fullmatch(r"```\w*(\n.*\n)```", text.strip(), re.DOTALL):  # from a chat
        text = fenced[1]
    return banks.read(text) or _delimited(text)


def _delimited(text: str) -> FileReading:
    rows, exported = delimited.rows(text), writing.is_export(text)
    rows = delimited.pairs(text, rows) or rows
    dated = [row.number for row in rows if any(map(_MADE_A_DATE.fullmatch, row.filled))]
    return noted(_table(rows, exported), [] if exported else _dates_note(dated))


def _table(rows: list[Row], exported: bool = False) -> FileReading:
    return tables.read(writing.unguarded(rows, exported), exported)


def _workbook(sheets: list[workbooks.Worksheet]) -> FileReading:
    """Reads the first sheet that looks most like questions, and names the others."""
    tried = [(sheet, _sheet(sheet.rows)) for sheet in sheets if sheet.rows]
    if not tried:
        return FileReading()
    chosen, reading = max(tried, key=lambda pair: _promise(*pair))
    notes = [
        _("Sheet “%(name)s” was skipped: only one sheet is read.", name=excerpt(sheet.name))
        for sheet, _reading in tried
        if sheet is not chosen
    ]
    header = headings.find(chosen.rows)
    notes += _dates_note([row for row in chosen.dated if not header or row > header.number])
    if chosen.hidden:
        notes.append(
            _("These rows are hidden, and were read too: %(rows)s", rows=listed(chosen.hidden))
        )
    return noted(reading, notes)


def _dates_note(rows: list[int]) -> list[str]:
    note = _(
        "Check the dates and times in these rows, since spreadsheets turn 1/2 into a date: "
        "%(rows)s",
        rows=listed(rows),
    )
    return [note] if rows else []


def noted(reading: FileReading, notes: list[str]) -> FileReading:
    """The table keeps them too, for when its columns are given other meanings."""
    table = reading.table and replace(reading.table, notes=(*notes, *reading.table.notes))
    return replace(reading, notes=(*notes, *reading.notes), table=table)


def _sheet(rows: list[Row]) -> FileReading:
    return banks.read_rows(rows) or _table(rows)


def _promise(sheet: workbooks.Worksheet, reading: FileReading) -> tuple[bool, ...]:
    return (
        bool(reading.questions),
        sheet.visible,
        not _INSTRUCTIONS.match(sheet.name),
        bool(headings.find(sheet.rows)),
        len(reading.questions) > len(reading.problems) + len(reading.notes),
    )
