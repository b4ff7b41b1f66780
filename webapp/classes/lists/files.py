"""Turns a pasted list, or a file, into rows, and has the names read from them."""

from collections.abc import Iterator
from contextlib import contextmanager

from core.game import Refused
from webapp.classes.lists import reading
from webapp.classes.lists.reading import Cells, Names
from webapp.classes.lists.seating import MOST_NAMES, too_many
from webapp.questions.formats import delimited, findings, foreign, workbooks
from webapp.questions.formats.findings import MOST_BYTES, Row
from webapp.rooms import names
from webapp.web.decoding import text_of
from webapp.web.language import _

MOST_ROWS = 3 * MOST_NAMES  # with titles and totals
MOST_CELLS = 100 * MOST_NAMES  # with a year's marks beside the names
MOST_CHARACTERS = 200_000
MOST_SHEETS = 20


def read_file(content: bytes) -> tuple[Names, list[str]]:
    """Read the names in a spreadsheet or a text file. Also return notes on how it was read."""
    if len(content) > MOST_BYTES:
        raise too_large()
    with _in_a_list_s_words():
        if content.startswith((workbooks.ZIP, workbooks.OLD_OFFICE)):
            sheets, text = workbooks.sheets(content), ""
        else:
            sheets, text = [], _text(content)
    return _read_workbook(sheets) if sheets else (read_text(text), [])


def read_text(text: str) -> Names:
    """Read the names in text that was typed, or pasted from a spreadsheet.

    >>> read_text("1. Puig Serra, Anna\\n2. Roca, Pau").names
    ('Anna Puig Serra', 'Pau Roca')
    """
    lines = [line for line in text[:MOST_CHARACTERS].lstrip("\ufeff").splitlines() if line.strip()]
    if len(text) > MOST_CHARACTERS or sum(any(map(str.isalpha, it)) for it in lines) > MOST_ROWS:
        raise too_many()
    if lines and lines[0].lower().startswith("sep="):  # Excel's note of the separator
        del lines[0]
    separator = next((it for it in "\t;|" if 3 * sum(it in n for n in lines) > len(lines)), ",")
    with _in_a_list_s_words():
        rows = delimited.rows(f"sep={separator}\n" + "\n".join(lines))
    return reading.read(_cells(_with_names_whole(rows) if separator == "," else rows))


def too_large() -> Refused:
    return Refused(
        "A list can be at most %(most)s MB. Copy just the names, and paste them.",
        most=MOST_BYTES // 2**20,
    )


def _text(content: bytes) -> str:
    if (text := text_of(content)) is None:
        raise findings.not_questions()
    foreign.refuse_text(text)
    return text


def _read_workbook(sheets: list[workbooks.Worksheet]) -> tuple[Names, list[str]]:
    """Read one sheet: the first that has a header, or else the first."""
    filled = [sheet for sheet in sheets if sheet.rows and sheet.visible][:MOST_SHEETS]
    if not filled:
        return Names(), []
    chosen = next((it for it in filled if reading.header_of(_cells(it.rows[:30]))), filled[0])
    notes = [
        _("Sheet “%(name)s” was skipped: only one sheet is read.", name=findings.excerpt(it.name))
        for it in filled
        if it is not chosen
    ]
    if chosen.hidden:
        hidden = findings.listed(chosen.hidden)
        notes.append(_("These rows are hidden, and were read too: %(rows)s", rows=hidden))
    return reading.read(_cells(chosen.rows)), notes


def _with_names_whole(rows: list[Row]) -> list[Row]:
    """Undo the splits at commas that are part of a name, as in "Puig, Anna"."""
    width = len(reading.header_of(_cells(rows)) or ())
    rows = [row if len(row.cells) <= width else _rejoined(row) for row in rows]
    if width == 1 or (not width and 2 * sum(len(row.filled) == 1 for row in rows) > len(rows)):
        return [Row(row.number, (", ".join(row.filled),)) for row in rows]
    return rows


def _rejoined(row: Row) -> Row:
    """Join the cells that a space comes between. A spreadsheet puts none after its commas."""
    return Row(row.number, tuple("\0".join(row.cells).replace("\0 ", ", ").split("\0")))


def _cells(rows: list[Row]) -> list[Cells]:
    size = sum(len(cell) + 1 for row in rows for cell in row.cells)
    filled = sum(len(row.filled) for row in rows)
    if len(rows) > MOST_ROWS or filled > MOST_CELLS or size > MOST_CHARACTERS:
        raise too_many()
    cleaned = (tuple(names.clean(cell, 3 * size) for cell in row.cells) for row in rows)
    return [row for row in cleaned if any(row)]


@contextmanager
def _in_a_list_s_words() -> Iterator[None]:
    """Reword the refusals of the questions' readers, most of which speak of questions."""
    try:
        yield
    except Refused as refusal:
        if refusal.message in (findings.damaged().message, findings.locked().message):
            raise
        raise Refused(
            "This can't be read as a list. Choose an xlsx, xls, ods, CSV or text file of one "
            "class, or copy the names and paste them."
        ) from None
