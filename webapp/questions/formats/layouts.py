"""Makes questions of a table's rows, once each column has a meaning."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.game import Refused
from core.questions.choices import places_in
from core.questions.question import Question
from webapp.questions.formats import checking, guessing, headings, keys
from webapp.questions.formats.findings import (
    MOST_QUESTIONS,
    FileReading,
    FileTable,
    Meaning,
    Problem,
    Row,
    excerpt,
    gathered,
    listed,
    title_note,
    too_many,
)
from webapp.questions.formats.headings import Role
from webapp.questions.formats.keys import KEYS, Keyed
from webapp.web.language import _, explain

_ASKED = (Meaning.QUESTION, Meaning.RIGHT, Meaning.WRONG, Meaning.CHOICE, *KEYS)
_NO = ("", "0", "no", "false", "fals", "falso")
# Quizizz's types, and the row of help under its header.
_TYPED = re.compile(r"fill.in.the.blanks?", re.IGNORECASE)
_UNSUPPORTED = re.compile(r"poll|draw|match(ing)?|reorder|word.cloud|slide", re.IGNORECASE)
_OPEN = re.compile(r"open.ended|essay|(audio|video).response", re.IGNORECASE)
_HELP = re.compile(r"\s*text of the question\s*\(required\)", re.IGNORECASE)


def read(rows: list[Row], exported: bool = False) -> FileReading:
    if not rows:
        return FileReading()
    if len(rows) > 2 * MOST_QUESTIONS:
        raise too_many()
    guess = guessing.guess(rows, exported)
    reading = follow(guess.table)
    return replace(reading, notes=(*reading.notes, *guess.notes), doubts=guess.doubts)


def follow(table: FileTable) -> FileReading:
    """Reads a table as its layout says, guessing nothing."""
    layout, choices = table.layout, _choices(table)
    header = table.rows[0].filled if layout.headed and not table.exported else None
    asked = layout.columns(*_ASKED)
    found: list[Question | Problem | str] = [*table.notes, *_titles(table), *_skipped(table)]
    tried = 0
    for row in table.body:
        if row.filled == header:
            found.append(_("Row %(row)s repeats the header, and was skipped.", row=row.number))
        elif row.fault or any(row.at(column).strip() for column in asked):
            found.append(_understood(row, table, choices))
            tried += 1
        elif not _only_numbers(row.filled):  # Kahoot numbers its empty rows
            found.append(Problem(row.number, _("The question is missing."), row.text))
        if tried > MOST_QUESTIONS + 100:  # the exact count is of questions, not of problems
            raise too_many()
    reading = gathered(found)
    pairs = len(asked) == 2 and len(layout.columns(Meaning.RIGHT)) == 1
    return replace(reading, table=table, terms=pairs and len(reading.questions) > 1)


def _choices(table: FileTable) -> list[int]:
    """In the order that keys count them, which their headings may give."""
    columns = table.layout.columns(Meaning.CHOICE)
    if all(headings.role(table.heading(n)) == Role.CHOICE for n in columns):
        columns.sort(key=lambda n: headings.place(table.heading(n)))
    return columns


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
            yield _("Column “%(name)s” isn't used, and was skipped.", name=table.name(n))
    for n in table.layout.columns(Meaning.PICTURE):
        filled = (row for row in table.body if row.at(n).strip() and not _is_help(row))
        if rows := [row.number for row in filled]:
            yield _(
                "Linked pictures aren't fetched. Add those of these rows after saving: %(rows)s",
                rows=listed(rows),
            )


def _only_numbers(cells: list[str]) -> bool:
    return all(re.fullmatch(r"\d[\d.,E+)]*", cell) for cell in cells)


def _is_help(row: Row) -> bool:
    return any(map(_HELP.match, row.filled[:1]))


def _understood(row: Row, table: FileTable, columns: list[int]) -> Question | Problem | str:
    def cells(*meanings: Meaning) -> tuple[str, ...]:
        return tuple(row.at(n) for n in table.layout.columns(*meanings) if row.at(n).strip())

    if _is_help(row):
        return title_note(row.number, row.text)
    kind = " ".join(cells(Meaning.TYPE)).strip()
    if _UNSUPPORTED.fullmatch(kind) or (_OPEN.fullmatch(kind) and not cells(Meaning.RIGHT, *KEYS)):
        return _(
            "Row %(row)s was skipped: questions of the type “%(type)s” can't be played.",
            row=row.number,
            type=excerpt(kind),
        )
    choices = [row.at(n) for n in columns]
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
            right, wrong = _sorted(row, table, choices)
            draft = replace(draft, right=right, wrong=wrong + cells(Meaning.WRONG))
        places = Keyed(" ".join(cells(Meaning.PLACES)), draft.right + draft.wrong).by_place()
        tolerance = _tolerance(" ".join(cells(Meaning.TOLERANCE)))
        draft = replace(draft, tolerance=tolerance, places=tuple(sorted(places)))
        if row.fault:
            return Problem(row.number, row.fault, row.text, draft)
        return checking.checked(in_order(draft, [*keys.unlettered(choices), *cells(Meaning.WRONG)]))
    except Refused as refusal:
        return Problem(row.number, row.fault or explain(refusal), row.text, draft)


def _sorted(
    row: Row, table: FileTable, choices: list[str]
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The right answers and the wrong ones."""
    layout = table.layout
    right = [row.at(n) for n in layout.columns(Meaning.RIGHT) if row.at(n).strip()]
    places = {n for answer in right for n in Keyed(answer, choices).by_text()}
    right = [answer for answer in right if not Keyed(answer, choices).by_text()]
    for n in layout.columns(*KEYS):
        keyed, meaning = Keyed(row.at(n), choices), layout.meanings[n]
        if not any(map(str.strip, choices)) and (meaning == Meaning.KEY_TEXT or len(keyed.key) > 1):
            right.append(keyed.key)  # with nothing to choose from, it is typed
        else:
            places |= keyed.marked(meaning)
    if not layout.columns(Meaning.RIGHT, *KEYS):
        stars = keys.starred(choices)
        places, choices = set(stars), [stars.get(n, choice) for n, choice in enumerate(choices)]
    choices = keys.unlettered(choices)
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
