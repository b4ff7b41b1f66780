"""Chooses rows to show to the teacher, and takes a table's layout from the answers they tap."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.game import Refused
from webapp.questions.formats import layouts
from webapp.questions.formats.findings import FileReading, FileTable, Layout, Meaning, Row
from webapp.questions.formats.guessing import Columns
from webapp.questions.formats.headings import Role
from webapp.web import forms

ENOUGH = 3  # rows that confirm a layout


@dataclass(frozen=True)
class Card:
    """A row as a pupil would see it, for the teacher to tap its right answer."""

    row: Row
    text: int  # the question's column
    choices: tuple[tuple[int, str], ...]  # each with its column


@dataclass(frozen=True)
class Tap:
    """What the teacher said of one card. With no right column, it isn't a question."""

    row: Row
    text: int  # the column that was shown as the question
    right: tuple[int, ...] = ()
    struck: tuple[int, ...] = ()  # columns that hold no answers


def tapped(form: forms.Form, cards: Sequence[Card]) -> list[Tap]:
    """Return a tap for each card that the teacher has answered."""
    taps = []
    for card in cards:
        row = card.row.number
        struck = tuple(n for n, _text in card.choices if f"struck-{row}-{n}" in form)
        right = tuple(
            n for n, _text in card.choices if f"right-{row}-{n}" in form and n not in struck
        )
        if f"no-question-{row}" in form:
            taps.append(Tap(card.row, card.text))
        elif right:
            taps.append(Tap(card.row, card.text, right, struck))
    return taps


def read(table: FileTable, taps: Sequence[Tap]) -> tuple[FileReading, tuple[Card, ...]]:
    """Read a table in the likeliest layout that fits the taps, and return the cards to ask next."""
    turned_down = _turned_down(table, taps)
    columns = Columns(table, not_asking=turned_down)
    if columns.text in turned_down:
        raise Refused("No questions were found. Each row needs a question, then its right answer.")
    taps = [tap for tap in taps if tap.text == columns.text]
    skipped = tuple(tap.row.number for tap in taps if not tap.right)
    columns.rows = [row for row in columns.rows if row.number not in skipped]
    answered = [tap for tap in taps if tap.right]
    struck = {n for tap in answered for n in tap.struck}
    possible = columns.layouts(struck, _all_right(answered))
    fitting = [layout for layout in possible if all(_fits(layout, tap) for tap in answered)]
    if not fitting:
        raise Refused(
            "We can't find how the file marks those answers, so check your taps. Bold and colours "
            "aren't read: if the file uses them, type a * before each right answer."
        )
    reading = layouts.follow(replace(table, layout=replace(fitting[0], skipped=skipped)))
    rows = _to_ask(columns, fitting, [tap.row for tap in answered])
    return reading, tuple(Card(row, columns.text, _choices(row, fitting)) for row in rows)


def _turned_down(table: FileTable, taps: Sequence[Tap]) -> list[int]:
    """Return the columns of which no card was a question."""
    confirmed = {tap.text for tap in taps if tap.right}
    refusals = Counter(tap.text for tap in taps if tap.text not in confirmed)
    return [text for text, count in refusals.items() if count >= min(ENOUGH, len(table.body))]


def _all_right(taps: Sequence[Tap]) -> list[int]:
    """Return the tapped columns, if every answer in them was tapped on every card."""
    tapped = sorted({n for tap in taps for n in tap.right})
    whole = all(_cells(tap.row, tapped) == _cells(tap.row, tap.right) for tap in taps)
    return tapped if whole else []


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
    enough = 2 * ENOUGH if _may_be_chance(columns, best) else ENOUGH
    for row in rows[len(rows) // 2 :][:1] + rows[::-1]:
        if len(answered) + len(picked) < enough and row not in answered + picked:
            picked.append(row)
    return sorted(picked[:ENOUGH], key=lambda row: row.number)


def _may_be_chance(columns: Columns, layout: Layout) -> bool:
    """Say whether the right answers are in a column where nobody would keep them all.

    If a sheet marks them in bold, which isn't read, three in a row may still be in the same one.
    """
    right, wrong = layout.columns(Meaning.RIGHT), layout.columns(Meaning.WRONG)
    if len(right) != 1 or not wrong or right[0] in columns.headed(Role.RIGHT):
        return False
    return right[0] in columns.headed(Role.CHOICE) or wrong[0] < right[0] < wrong[-1]


def _choices(row: Row, fitting: list[Layout]) -> tuple[tuple[int, str], ...]:
    """Return each cell that may be a choice, with its column, as the best layout would show it."""
    shown = layouts.shown_choices(row, fitting[0])
    for layout in fitting[1:]:
        others = layouts.shown_choices(row, layout).items()
        shown |= {n: text for n, text in others if _cells(row, [n]) - _cells(row, list(shown))}
    return tuple(sorted(shown.items()))
