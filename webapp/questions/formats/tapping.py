"""Chooses rows to show to the teacher, and takes a table's layout from the answers they tap."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.game import Refused
from webapp.questions.formats import layouts
from webapp.questions.formats.findings import Card, FileReading, FileTable, Layout, Meaning, Row
from webapp.questions.formats.guessing import Columns
from webapp.questions.formats.keys import KEYS
from webapp.web.language import _

ENOUGH = 3  # rows that confirm a layout


@dataclass(frozen=True)
class Tap:
    """What the teacher said of one card. With no right column, it isn't a question."""

    row: Row
    text: int  # the column that was shown as the question
    right: tuple[int, ...] = ()
    struck: tuple[int, ...] = ()  # columns that hold no answers


def read(table: FileTable, taps: Sequence[Tap]) -> FileReading:
    """Read a table in the likeliest layout that fits the taps. Its cards are to be asked next."""
    columns = Columns(table, not_asking=_turned_down(table, taps))
    taps = [tap for tap in taps if tap.text == columns.text]
    skipped = tuple(tap.row.number for tap in taps if not tap.right)
    columns.rows = [row for row in columns.rows if row.number not in skipped]
    answered = [tap for tap in taps if tap.right]
    struck = {n for tap in answered for n in tap.struck}
    possible = columns.layouts(struck, _all_right(answered)) or [columns.plain([], [])]
    fitting = [layout for layout in possible if all(_fits(layout, tap) for tap in answered)]
    if not fitting:
        raise Refused(
            "We can't find how the file marks those answers, so check your taps. Bold and colours "
            "aren't read: if the file uses them, type a * before each right answer."
        )
    reading = layouts.follow(replace(table, layout=replace(fitting[0], skipped=skipped)))
    rows = _to_ask(columns, fitting, [tap.row for tap in answered])
    cards = tuple(Card(row, columns.text, _choices(row, fitting)) for row in rows)
    return replace(reading, cards=cards, doubt=_said(table, fitting[0]) if cards else "")


def _turned_down(table: FileTable, taps: Sequence[Tap]) -> list[int]:
    """Return the columns of which no card was a question."""
    confirmed = {tap.text for tap in taps if tap.right}
    refusals = Counter(tap.text for tap in taps if tap.text not in confirmed)
    return [text for text, count in refusals.items() if count >= min(ENOUGH, len(table.body))]


def _all_right(taps: Sequence[Tap]) -> list[list[int]]:
    """Return the tapped columns as one set, if every answer in them was tapped on every card."""
    tapped = sorted({n for tap in taps for n in tap.right})
    whole = all(_cells(tap.row, tapped) == _cells(tap.row, tap.right) for tap in taps)
    return [tapped] if whole else []


def _fits(layout: Layout, tap: Tap) -> bool:
    return _cells(tap.row, tap.right) <= layouts.right_cells(tap.row, layout)


def _cells(row: Row, columns: Sequence[int]) -> set[str]:
    return {row.at(n).strip() for n in columns} - {""}


def _to_ask(columns: Columns, fitting: list[Layout], answered: list[Row]) -> list[Row]:
    """Pick the first row, which may be a header, and rows that tell the layouts apart."""
    best, *rivals = fitting
    rows = [row for row in columns.rows if row.at(columns.text).strip() and not row.fault]
    rows = [row for row in rows if layouts.right_cells(row, best)]
    picked = [row for row in rows[:1] if row not in answered]
    for rival in rivals:
        torn = [row for row in rows if layouts.disagree(row, best, rival)]
        if not any(row in picked for row in torn):
            picked += torn[:1]
    for row in rows[len(rows) // 2 :][:1] + rows[::-1]:
        if len(answered) + len(picked) < ENOUGH and row not in answered + picked:
            picked.append(row)
    return sorted(picked[:ENOUGH], key=lambda row: row.number)


def _choices(row: Row, fitting: list[Layout]) -> tuple[tuple[int, str], ...]:
    """Return each cell that may be a choice, with its column, as the best layout would show it."""
    shown = layouts.shown_choices(row, fitting[0])
    for layout in fitting[1:]:
        others = layouts.shown_choices(row, layout).items()
        shown |= {n: text for n, text in others if _cells(row, [n]) - _cells(row, list(shown))}
    return tuple(sorted(shown.items()))


def _said(table: FileTable, layout: Layout) -> str:
    """Say how the right answers were found, for someone who has only the command's output."""
    if layout.marks:
        return _("The choices marked “%(mark)s” were taken as right.", mark=layout.marks[0])
    column = layout.columns(Meaning.RIGHT, *KEYS)[0]
    name = table.name(column)
    if layout.meanings[column] == Meaning.KEY_FROM_ZERO:
        return _("Column “%(name)s” was taken to count from 0: 1 is the second choice.", name=name)
    if layout.meanings[column] == Meaning.KEY_PLACE:
        return _(
            "Column “%(name)s” was taken as the right choice's place: B or 2 is the second.",
            name=name,
        )
    return _("Column “%(name)s” was taken as the right answer.", name=name)
