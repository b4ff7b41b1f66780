"""Makes questions of a table's rows, once each column has a meaning."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.game import Refused
from core.questions.choices import places_in
from core.questions.question import Question
from webapp.questions.formats import checking, headings, keys
from webapp.questions.formats.findings import (
    MOST_QUESTIONS,
    FileReading,
    FileTable,
    Layout,
    Meaning,
    Problem,
    Row,
    excerpt,
    gathered,
    listed,
    title_note,
    too_many,
)
from webapp.questions.formats.keys import KEYS, Keyed
from webapp.web.language import _, explain

_ASKED = (Meaning.QUESTION, Meaning.RIGHT, Meaning.WRONG, Meaning.CHOICE, *KEYS)
_NO = ("", "0", "no", "false", "fals", "falso")
# Quizizz's types, and the row of help under its header.
_TYPED = re.compile(r"fill.in.the.blanks?", re.IGNORECASE)
_UNSUPPORTED = re.compile(r"poll|draw|match(ing)?|reorder|word.cloud|slide", re.IGNORECASE)
_OPEN = re.compile(r"open.ended|essay|(audio|video).response", re.IGNORECASE)
_HELP = re.compile(r"\s*text of the question\s*\(required\)", re.IGNORECASE)


def follow(table: FileTable) -> FileReading:
    """Reads a table as its layout says, guessing nothing."""
    layout = table.layout
    header = table.rows[0].filled if layout.headed and not table.exported else None
    asked = layout.columns(*_ASKED)
    found: list[Question | Problem | str] = [*table.notes, *_titles(table), *_skipped(table)]
    tried, another_header = 0, False
    for row in table.body:
        if row.filled == header:
            found.append(_("Row %(row)s repeats the header, and was skipped.", row=row.number))
            another_header = False
        elif another_header := another_header or _is_another_header(row, table):
            why = _("A different header starts here or above. Import those rows by themselves.")
            found.append(Problem(row.number, why, row.text))
        elif row.number in layout.skipped or _is_help(row):
            found.append(title_note(row.number, row.text))
        elif row.fault or any(row.at(column).strip() for column in asked):
            found.append(_understood(row, layout))
            tried += 1
        elif not _only_numbers(row.filled):  # Kahoot numbers its empty rows
            found.append(Problem(row.number, _("The question is missing."), row.text))
        if tried > MOST_QUESTIONS + 100:  # the exact count is of questions, not of problems
            raise too_many()
    reading = gathered(found)
    pairs = len(asked) == 2 and len(layout.columns(Meaning.RIGHT)) == 1
    return replace(reading, table=table, terms=pairs and len(reading.questions) > 1)


def right_cells(row: Row, layout: Layout) -> set[str]:
    """Return the cells of a row that a layout takes as right answers, as they are written."""
    try:
        places = _right_places(row, layout)
    except Refused:
        return set()
    choices = layout.columns(Meaning.CHOICE)
    right = [*_written_out(row, layout), *(choices[place] for place in places)]
    return {row.at(n).strip() for n in right} - {""}


def disagree(row: Row, one: Layout, other: Layout) -> bool:
    """Say whether two layouts both give a row a right answer, and not the same one."""
    ours, theirs = right_cells(row, one), right_cells(row, other)
    return bool(ours and theirs) and ours.isdisjoint(theirs)


def shown_choices(row: Row, layout: Layout) -> dict[int, str]:
    """Return a row's answers by their columns, right and wrong alike, as pupils would see them."""
    shown = dict(zip(layout.columns(Meaning.CHOICE), _choices(row, layout), strict=True))
    shown |= {n: row.at(n) for n in (*_written_out(row, layout), *layout.columns(Meaning.WRONG))}
    return {n: checking.clean(text) for n, text in shown.items() if text.strip()}


def _titles(table: FileTable) -> Iterator[Problem | str]:
    for row in table.titles:
        first, *rest = row.filled or [""]
        draft = Question(first, tuple(rest[:1]), tuple(rest[1:]))
        asks = first.endswith(("?", "="))
        if asks and not table.layout.headed:
            yield Problem(row.number, _("The right answer is missing."), row.text, draft)
        elif asks and rest:
            yield Problem(row.number, _("This question is above the header."), row.text, draft)
        else:
            yield title_note(row.number, row.text)


def _skipped(table: FileTable) -> Iterator[str]:
    for n in table.layout.columns(Meaning.UNUSED):
        cells = [row.at(n).strip() for row in table.body if row.at(n).strip()]
        if cells and (table.heading(n) or not _only_numbers(cells)):
            name = table.heading(n) or excerpt(cells[0])[:40] + "…"
            yield _("Column “%(name)s” isn't used, and was skipped.", name=name)
    for n in table.layout.columns(Meaning.PICTURE):
        filled = (row for row in table.body if row.at(n).strip() and not _is_help(row))
        if rows := [row.number for row in filled]:
            yield _(
                "Linked pictures aren't fetched. Add those of these rows after saving: %(rows)s",
                rows=listed(rows),
            )


def _is_another_header(row: Row, table: FileTable) -> bool:
    """Say whether a row starts a second table, whose columns may come in another order."""
    asking = (headings.role(row.at(n)) for n in table.layout.columns(Meaning.QUESTION))
    known = not table.exported and row is not table.rows[0] and headings.Role.UNKNOWN not in asking
    return known and len(row.filled) > 2 and bool(headings.find([row]))


def _only_numbers(cells: list[str]) -> bool:
    return all(re.fullmatch(r"\d[\d.,E+)]*", cell) for cell in cells)


def _is_help(row: Row) -> bool:
    return any(map(_HELP.match, row.filled[:1]))


def _understood(row: Row, layout: Layout) -> Question | Problem | str:
    def cells(*meanings: Meaning) -> tuple[str, ...]:
        return tuple(row.at(n) for n in layout.columns(*meanings) if row.at(n).strip())

    kind = " ".join(cells(Meaning.TYPE)).strip()
    if _UNSUPPORTED.fullmatch(kind) or (_OPEN.fullmatch(kind) and not cells(Meaning.RIGHT, *KEYS)):
        return _(
            "Row %(row)s was skipped: questions of the type “%(type)s” can't be played.",
            row=row.number,
            type=excerpt(kind),
        )
    choices = _choices(row, layout)
    draft = Question(
        "\n".join(cells(Meaning.QUESTION)),
        cells(Meaning.RIGHT),
        (*filter(str.strip, choices), *cells(Meaning.WRONG)),
        code="".join(cells(Meaning.CODE)).strip().lower() not in _NO,
        explanation="\n".join(cells(Meaning.EXPLANATION)),
    )
    try:
        if _TYPED.fullmatch(kind):
            draft = replace(draft, right=draft.right + (draft.wrong or cells(*KEYS)), wrong=())
        elif choices:
            right, wrong = _sorted(row, layout)
            draft = replace(draft, right=right, wrong=wrong + cells(Meaning.WRONG))
        places = Keyed(" ".join(cells(Meaning.PLACES)), draft.right + draft.wrong).by_place()
        tolerance = _tolerance(" ".join(cells(Meaning.TOLERANCE)))
        draft = replace(draft, tolerance=tolerance, places=tuple(sorted(places)))
        if row.fault:
            return Problem(row.number, row.fault, row.text, draft)
        return checking.checked(in_order(draft, [*choices, *cells(Meaning.WRONG)]))
    except Refused as refusal:
        return Problem(row.number, row.fault or explain(refusal), row.text, draft)


def _choices(row: Row, layout: Layout) -> list[str]:
    """Return a row's choices without their marks and letters."""
    cells = (row.at(n) for n in layout.columns(Meaning.CHOICE))
    return keys.unlettered([keys.unmarked(cell, _marks(layout)) for cell in cells])


def _marks(layout: Layout) -> tuple[str, ...]:
    return () if layout.columns(Meaning.RIGHT, *KEYS) else layout.marks or ("*",)


def _written_out(row: Row, layout: Layout) -> list[int]:
    """Return the columns that spell a right answer. A key does, if there is nothing to choose."""
    columns = layout.columns(Meaning.RIGHT)
    if not any(row.at(n).strip() for n in layout.columns(Meaning.CHOICE)):
        texts = layout.columns(Meaning.KEY_TEXT)
        columns += [n for n in layout.columns(*KEYS) if n in texts or len(row.at(n).strip()) > 1]
    return [n for n in columns if row.at(n).strip()]


def _right_places(row: Row, layout: Layout) -> set[int]:
    """Return which of a row's choices are right, by their marks, its keys or its right answers."""
    choices = [row.at(n) for n in layout.columns(Meaning.CHOICE)]
    places = {n for n, choice in enumerate(choices) if keys.mark_of(choice) in _marks(layout)[:1]}
    written = _written_out(row, layout)
    for n in layout.columns(Meaning.RIGHT, *KEYS):
        keyed = Keyed(row.at(n), choices)
        places |= keyed.by_text() if n in written else keyed.marked(layout.meanings[n])
    return places


def _sorted(row: Row, layout: Layout) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the right answers and the wrong ones."""
    choices, places = _choices(row, layout), _right_places(row, layout)
    written = map(row.at, _written_out(row, layout))
    right = [answer for answer in written if not Keyed(answer, choices).by_text()]
    right += [choices[n] for n in sorted(places)]
    return tuple(right), tuple(c for n, c in enumerate(choices) if n not in places and c.strip())


def _tolerance(text: str) -> float:
    try:
        tolerance = float(text.strip().removeprefix("±").replace(",", ".") or 0)
    except ValueError:
        tolerance = math.nan
    if not 0 <= tolerance < math.inf:
        raise Refused("“%(text)s” isn't a tolerance, such as 0.5.", text=excerpt(text))
    return tolerance


def in_order(draft: Question, written: Sequence[str]) -> Question:
    """With the places that its right answers had among these choices, if one names others."""
    order = list(dict.fromkeys(filter(None, map(checking.clean, written))))
    right, wrong = (list(map(checking.clean, side)) for side in (draft.right, draft.wrong))
    if draft.places or set(order) != {*right, *wrong}:
        return draft
    return replace(draft, places=places_in(order, right))
