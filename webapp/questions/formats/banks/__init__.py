"""Question banks that are written as text, each in a format with a name."""

from webapp.questions.formats import delimited, headings
from webapp.questions.formats.banks import aiken
from webapp.questions.formats.findings import Reading, Row


def read(text: str) -> Reading | None:
    """None if the text is in none of these formats."""
    if _is_aiken(delimited.rows(text)):
        return aiken.read(enumerate(text.split("\n"), 1))
    return None


def read_rows(rows: list[Row]) -> Reading | None:
    """A bank that was pasted into a spreadsheet."""
    if _is_aiken(rows):
        return aiken.read((row.number, " ".join(row.filled)) for row in rows)
    return None


def _is_aiken(rows: list[Row]) -> bool:
    return not headings.find(rows) and aiken.fits(rows[:500])
