"""Question banks that are written as text, each in a format with a name."""

from webapp.questions.formats import delimited, foreign, headings
from webapp.questions.formats.banks import aiken, anki, gift, moodle
from webapp.questions.formats.banks.bank import numbered
from webapp.questions.formats.findings import FileReading, Row


def read(text: str) -> FileReading | None:
    """None if the text may be a table. A format that is known and can't be read is refused."""
    if moodle.fits(text):
        return moodle.read(text)
    if anki.fits(text):
        return anki.read(text)
    foreign.refuse_text(text)
    start = delimited.rows(text[:50_000])
    if headings.find(start) and not gift.is_titled(text):
        return None
    if gift.fits(text):
        return gift.read(text)
    if aiken.fits(start[:500]):
        return aiken.read(numbered(text))
    return aiken.read(numbered(listed)) if (listed := aiken.lettered(text)) else None


def read_rows(rows: list[Row]) -> FileReading | None:
    """A bank that was pasted into a spreadsheet."""
    if not rows or headings.find(rows):
        return None
    lines = {row.number: " ".join(row.filled) for row in rows}
    if all(len(row.filled) < 2 for row in rows):
        text = "\n".join(lines.get(number, "") for number in range(1, max(lines) + 1))
        if gift.fits(text):
            return gift.read(text)
    return aiken.read(lines.items()) if aiken.fits(rows[:500]) else None
