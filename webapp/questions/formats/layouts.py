"""Makes questions of a sheet's rows, in our layout or in Kahoot's."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, takewhile

from core.game import Refused
from core.questions.question import Question
from webapp.questions.formats import checking, headings
from webapp.questions.formats.findings import (
    MOST_QUESTIONS,
    Problem,
    Reading,
    Row,
    excerpt,
    gathered,
    title_note,
    too_many,
)
from webapp.questions.formats.headings import Role
from webapp.web.language import _, explain


@dataclass(frozen=True)
class Layout:
    """Which columns hold what."""

    text: int
    right: Sequence[int]
    wrong: Sequence[int] = ()
    choices: Sequence[int] = ()  # with these, `right` holds their numbers, as in Kahoot
    notes: Sequence[str] = ()


def read(rows: list[Row], exported: bool = False) -> Reading:
    if len(rows) > 2 * MOST_QUESTIONS:
        raise too_many()
    header = headings.find(rows)
    if header:
        start = rows.index(header)
        above, body = rows[:start], rows[start + 1 :]
        layout = _headed(header, body)
    else:
        start = next((n for n, row in enumerate(rows) if len(row.filled) > 1 or row.fault), 0)
        above, body = rows[:start], rows[start:]
        layout = _plain(body)
    found: list[Question | Problem | str] = [*_titles(above, header), *layout.notes]
    used = [layout.text, *layout.right, *layout.wrong, *layout.choices]
    tried = 0
    for row in body:
        if header and not exported and row.filled == header.filled:
            found.append(_("Row %(row)s repeats the header, and was skipped.", row=row.number))
        elif row.fault or any(row.at(column).strip() for column in used):
            found.append(_understood(row, layout))
            tried += 1
        elif not _only_numbers(row.filled):  # Kahoot numbers its empty rows
            found.append(Problem(row.number, _("The question is missing."), row.text))
        if tried > MOST_QUESTIONS + 100:  # the exact count is of questions, not of problems
            raise too_many()
    return gathered(found)


def _titles(rows: list[Row], header: Row | None) -> Iterator[Problem | str]:
    for row in rows:
        asks = "".join(row.filled[:1]).endswith(("?", "="))
        if asks and not header:
            yield Problem(row.number, _("The right answer is missing."), row.text)
        elif asks and len(row.filled) > 1:
            yield Problem(row.number, _("This question is above the header."), row.text)
        else:
            yield title_note(row.number, row.text)


def _plain(rows: list[Row]) -> Layout:
    """With no header: the question, its right answer, then any wrong ones."""
    full = [row for row in rows if len(row.filled) > 1] or rows
    used = sorted({n for row in full for n, cell in enumerate(row.cells) if cell.strip()}) or [0]
    first, notes = used[0], []
    numbered = all(re.fullmatch(r"\d+[.)]?", row.at(first).strip()) for row in full)
    if numbered and 2 * sum("?" in row.at(first + 1) for row in full) > len(full):
        first += 1
        notes.append(_("The first column only numbers the questions, and was skipped."))
    return Layout(first, [first + 1], range(first + 2, used[-1] + 1), notes=notes)


def _headed(header: Row, body: list[Row]) -> Layout:
    width = max(len(row.cells) for row in [header, *body])
    roles = [headings.role(header.at(n)) for n in range(width)]

    def columns(*wanted: Role, after: int = -1) -> list[int]:
        return [n for n, role in enumerate(roles) if role in wanted and n > after]

    # Of two columns called "Question", one tends to hold its number.
    text = max(columns(Role.QUESTION), key=lambda n: sum(len(row.at(n)) for row in body))
    right, wrong, choices = columns(Role.RIGHT), columns(Role.WRONG), columns(Role.CHOICE)
    choices.sort(key=lambda n: headings.place(header.at(n)))
    if not right:
        others = columns(Role.UNKNOWN, Role.EXTRA)
        right = [n for n in others if headings.hints_at_right(header.at(n))]
    notes = []
    if not right and not wrong and any(map(headings.is_time_limit, header.cells)):
        pass  # Kahoot's layout has lost its key, and there the first answer needn't be right
    elif choices and right and not wrong and _is_key(right[-1], choices, header, body):
        # An unquoted 1,3 spills into the next column.
        right = [right[-1], *takewhile(columns(Role.BLANK).__contains__, count(right[-1] + 1))]
    else:
        if not right and wrong:
            right, choices = choices, []
        elif not right:
            right, choices = choices[:1], choices[1:]
            name = excerpt(header.at(right[0]))
            notes.append(_("Column “%(name)s” was taken as the right answer.", name=name))
        unnamed = [] if wrong or choices else columns(Role.UNKNOWN, after=right[-1])
        for name in (excerpt(header.at(n)) for n in unnamed):
            notes.append(_("Column “%(name)s” was taken as wrong answers.", name=name))
        wrong = sorted(wrong + choices + unnamed + columns(Role.BLANK, after=right[0]))
        choices = []
    for n in sorted(set(range(width)) - {text, *right, *wrong, *choices}):
        cells = [row.at(n).strip() for row in body if row.at(n).strip()]
        if cells and (roles[n] != Role.BLANK or not _only_numbers(cells)):
            name = excerpt(header.at(n)) or str(n + 1)
            notes.append(_("Column “%(name)s” isn't used, and was skipped.", name=name))
    return Layout(text, right, wrong, choices, notes)


def _is_key(column: int, choices: list[int], header: Row, body: list[Row]) -> bool:
    """Whether the column says which of the choices are right, rather than being one more."""
    if headings.place(header.at(choices[0])) != 1:
        return False
    keys = sum(_is_among(row.at(column), [row.at(n) for n in choices]) for row in body)
    return column > choices[0] or 2 * keys > len(body)


def _only_numbers(cells: list[str]) -> bool:
    return all(re.fullmatch(r"\d[\d.,E+]*", cell) for cell in cells)


def _is_among(key: str, choices: list[str]) -> bool:
    try:
        return bool(marked(key, choices))
    except Refused:
        return False


def _understood(row: Row, layout: Layout) -> Question | Problem:
    if row.fault:
        return Problem(row.number, row.fault, row.text)
    right, wrong = [row.at(n) for n in layout.right], [row.at(n) for n in layout.wrong]
    try:
        if layout.choices:
            key = ",".join(cell for cell in right if cell.strip())
            return keyed(row.at(layout.text), [row.at(n) for n in layout.choices], key)
        return checking.question(row.at(layout.text), right, wrong)
    except Refused as refusal:
        return Problem(row.number, explain(refusal), row.text)


def keyed(text: str, choices: list[str], key: str) -> Question:
    places = marked(key, choices)
    right = [choice for n, choice in enumerate(choices) if n in places]
    wrong = [choice for n, choice in enumerate(choices) if n not in places]
    return checking.question(text, right, wrong)


def marked(key: str, choices: list[str]) -> set[int]:
    """The places of the choices that a key names. Where decimals take a comma, 1,3 becomes 1.3.

    >>> [marked(key, ["x", "y", "z"]) for key in ("1,3", "1.3", "2.0", "B", "z")]
    [{0, 2}, {0, 2}, {1}, {1}, {2}]
    """
    key = checking.clean(key)
    filled = {n: checking.clean(choice) for n, choice in enumerate(choices) if choice.strip()}
    names = {name: n for n in filled for name in (str(n + 1), chr(ord("a") + n))}
    plain = re.sub(r"(?<=\d)[.,]0+$|(?<=\d) (and|i|y) (?=\d)", " ", key.lower())
    parts = re.findall(r"[^\s,;.&)]+", plain)
    if (parts or not key) and all(part in names for part in parts):
        return {names[part] for part in parts}
    if spelt_out := {n for n in filled if filled[n] == key}:
        return spelt_out
    raise Refused("The right answer is given as “%(key)s”, which isn't a choice.", key=excerpt(key))
