"""Works out what each column means from the whole table, and says where it had to guess."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise, takewhile

from webapp.questions.formats import headings, keys, reshaping
from webapp.questions.formats.checking import MOST_ANSWERS
from webapp.questions.formats.findings import FileTable, Layout, Meaning, Row
from webapp.questions.formats.headings import Role
from webapp.questions.formats.keys import Keyed
from webapp.web.language import _

_AS_HEADED = {
    Role.EXPLANATION: Meaning.EXPLANATION,
    Role.TOLERANCE: Meaning.TOLERANCE,
    Role.CODE: Meaning.CODE,
    Role.PLACES: Meaning.PLACES,
    Role.TYPE: Meaning.TYPE,
    Role.PICTURE: Meaning.PICTURE,
}


@dataclass(frozen=True)
class Guess:
    table: FileTable
    notes: tuple[str, ...]
    doubts: tuple[str, ...]


def guess(rows: list[Row], exported: bool) -> Guess:
    header = headings.find(rows)
    full = (n for n, row in enumerate(rows) if len(row.filled) > 1 or row.fault)
    start = rows.index(header) if header else next(full, 0)
    titles, rows = rows[:start], rows[start:]
    if ticked := not exported and reshaping.with_ticks_spelt_out(rows):
        return guess([*titles, *ticked], exported)
    if ruled := not exported and any(map(_is_rule, rows[1:2])):
        del rows[1]
    terms = headings.term_columns(rows[0])
    # “back, front” may be a card.
    certain = bool(header or ruled or (terms and terms[0] < terms[1]))
    headed = certain or bool(terms) or _looks_headed(rows)
    reshaped = reshaping.with_choices_apart if headed else reshaping.with_keys_aligned
    columns = Columns(reshaped(rows), headed)
    if headed and not certain:
        columns.doubts.append(_("Row %(row)s was taken as a header.", row=rows[0].number))
    if header:
        columns.follow_headings()
    elif terms:
        columns.mean(Meaning.QUESTION, terms[:1])
        columns.plain([terms[1]], columns.headed(Role.WRONG))
    else:
        columns.follow_cells()
    layout = Layout(headed, tuple(columns.meanings))
    table = replace(columns.table, layout=layout, titles=tuple(titles), exported=exported)
    return Guess(table, tuple(columns.notes), tuple(dict.fromkeys(columns.doubts)))


def _is_rule(row: Row) -> bool:
    """As under the header of a Markdown table."""
    return len(row.filled) > 1 and all(re.fullmatch(r":?-+:?", cell) for cell in row.filled[:3])


def _looks_headed(rows: list[Row]) -> bool:
    """In words that we don't know, a header is the one row that has no key."""
    if len(rows) < 2:
        return False
    if headings.may_be_header(rows[0]):
        return True
    columns = Columns(rows, headed=True)
    found = columns.find_key(columns.answers_after(columns.find_text()))
    if not found or "?" in rows[0].text or len(rows[0].at(found[0]).strip()) < 2:
        return False
    return not _keyed(rows[0], *found).fits


def _keyed(row: Row, key: int, choices: Sequence[int]) -> Keyed:
    return Keyed(row.at(key), [row.at(n) for n in choices])


class Columns:
    """The meanings found so far."""

    def __init__(self, rows: list[Row], headed: bool) -> None:
        self.meanings = [Meaning.UNUSED] * max(1, *(row.width for row in rows))
        self.table = FileTable(tuple(rows), Layout(headed, ()))
        self.body = [row for row in self.table.body if len(row.filled) > 1] or self.table.body
        self.sample = self.body[: reshaping.SAMPLE]
        self.roles = [
            headings.role(rows[0].at(n)) if headed else Role.BLANK
            for n in range(len(self.meanings))
        ]
        self.notes: list[str] = []
        self.doubts: list[str] = []
        for n, role in enumerate(self.roles):
            self.meanings[n] = _AS_HEADED.get(role, Meaning.UNUSED)

    def mean(self, meaning: Meaning, columns: Iterable[int]) -> None:
        for n in columns:
            self.meanings[n] = meaning

    def headed(self, *wanted: Role, after: int = -1) -> list[int]:
        return [n for n, role in enumerate(self.roles) if role in wanted and n > after]

    def mostly(self, holds: Callable[[Row], object]) -> bool:
        return 2 * sum(bool(holds(row)) for row in self.sample) > len(self.sample)

    def follow_headings(self) -> None:
        # Of two columns called "Question", one tends to hold its number.
        text = max(self.headed(Role.QUESTION), key=lambda n: sum(len(r.at(n)) for r in self.body))
        self.mean(Meaning.QUESTION, [text])
        right, wrong, choices = map(self.headed, (Role.RIGHT, Role.WRONG, Role.CHOICE))
        choices.sort(key=lambda n: headings.place(self.table.rows[0].at(n)))
        others = self.headed(Role.UNKNOWN, Role.EXTRA)
        right = right or [n for n in others if headings.hints_at_right(self.table.heading(n))]
        if wrong:
            self.plain(right or choices, [*wrong, *(choices if right else [])])
        elif not right:
            self.choices_with_no_named_key(choices)
        elif choices:
            self.choices_with_right(choices, right)
        else:
            self.right_with_no_named_choices(self.headed(Role.UNKNOWN, after=text), right)

    def plain(self, right: list[int], wrong: list[int]) -> None:
        self.mean(Meaning.RIGHT, right)
        self.mean(Meaning.WRONG, [*wrong, *self.headed(Role.BLANK, after=min(right, default=0))])

    def choices_with_right(self, choices: list[int], right: list[int]) -> None:
        key = right[-1]
        from_first = headings.place(self.table.rows[0].at(choices[0])) == 1
        if from_first and (key > choices[0] or self.is_clear(key, choices)):
            self.keyed(key, choices, named=True)
            self.mean(Meaning.RIGHT, [n for n in right[:-1] if not self.fits(n, choices)])
            self.mean(self.meanings[key], [n for n in right[:-1] if self.fits(n, choices)])
        elif from_first and self.always_fits(key, choices):
            self.keyed(key, choices, named=False)
        else:
            self.plain(right, choices)
            if from_first and (self.fits(key, choices) or self.has_odd_key(key, choices)):
                self.doubt_right(key)

    def choices_with_no_named_key(self, choices: list[int]) -> None:
        for key in self.headed(Role.UNKNOWN, Role.BLANK, after=max(choices)):
            if self.fits(key, choices):
                return self.keyed(key, choices, named=False)
        # Kahoot's layout may have lost its key, and there the first answer needn't be right.
        if self.is_timed() or self.is_starred(choices):
            return self.mean(Meaning.CHOICE, choices)
        self.doubt_right(choices[0])
        return self.plain(choices[:1], choices[1:])

    def right_with_no_named_choices(self, unknown: list[int], right: list[int]) -> None:
        """Beside others, a column called only "Answer" may as well hold a choice."""
        vague = [n for n in right if headings.is_vague(self.table.heading(n))]
        if 1 < len(vague) < len(right):
            unknown, right = sorted(unknown + vague), [n for n in right if n not in vague]
        elif vague:
            for column in right[1:]:
                self.doubt_right(column)
        self.unknown_with_right(unknown, right)

    def unknown_with_right(self, unknown: list[int], right: list[int]) -> None:
        key = right[-1]
        before, after = [n for n in unknown if n < key], [n for n in unknown if n > key]
        for choices in before, after, self.headed(Role.BLANK, after=key):
            if len(choices) > 1 and self.fits(key, choices):
                return self.keyed(key, choices, named=self.is_clear(key, choices))
        for name in map(self.table.name, after):
            self.doubts.append(_("Column “%(name)s” was taken as wrong answers.", name=name))
        if len(before) > 1:
            self.doubt_right(key)
        return self.plain(right, after)

    def follow_cells(self) -> None:
        """With no headings to go by: the question, then its right answer, unless there is a key."""
        text = self.find_text()
        self.mean(Meaning.QUESTION, [text])
        answers = self.answers_after(text)
        if skipped := [n for n in range(text) if any(row.at(n).strip() for row in self.sample)]:
            if len(skipped) > 1 or not self.is_numbering(skipped[0]) or not self.asks(text):
                self.doubt_question(text)
            else:
                self.notes.append(
                    _("The first column only numbers the questions, and was skipped.")
                )
        elif not self.asks(text) and (self.repeats(text) or any(map(self.asks, answers))):
            self.doubt_question(text)
        if found := self.find_key(answers):
            return self.keyed(*found, named=False)
        if len(answers) > 1 and self.is_starred(answers):
            self.doubts.append(_("The choices that have a mark, such as *, were taken as right."))
            return self.mean(Meaning.CHOICE, answers)
        self.mean(Meaning.RIGHT, answers[:1])
        self.mean(Meaning.WRONG, answers[1:])
        if len(answers) > 1 and (
            self.table.layout.headed or self.is_lettered(answers) or self.may_hold_key(answers)
        ):
            self.doubt_right(answers[0])
        return None

    def find_text(self) -> int:
        width = len(self.meanings)
        used = [n for n in range(width) if any(row.at(n).strip() for row in self.sample)] or [0]
        if named := self.headed(Role.QUESTION):
            return named[0]
        # In a language lesson it may be the answers that end in "?".
        if len(asking := list(filter(self.asks, used))) == 1 and len(used) > 2:
            return asking[0]
        numbered = len(used) > 2 and len(self.sample) > 1 and self.is_numbering(used[0])
        return used[1] if numbered and self.counts_up(used[0]) else used[0]

    def answers_after(self, text: int) -> list[int]:
        """Or before it, if it comes last."""
        aside = self.headed(Role.EXTRA, *_AS_HEADED)
        return [n for n in range(text + 1, len(self.meanings)) or range(text) if n not in aside]

    def find_key(self, answers: list[int]) -> tuple[int, list[int]] | None:
        """A column that names one of the answers before it, or else of those after it."""
        places = range(2, min(len(answers), MOST_ANSWERS + 1))
        layouts = [(answers[n], answers[:n]) for n in places]
        layouts += [(answers[0], answers[1:])] if len(answers) > 2 else []
        return next((layout for layout in layouts if self.is_clear(*layout)), None)

    def may_hold_key(self, answers: list[int]) -> bool:
        """Small numbers, among numbers, may as well be answers as say which one is right."""
        *choices, last = answers
        fitting = self.mostly(lambda row: _keyed(row, last, choices).fits)
        return fitting or self.has_odd_key(last, choices)

    def has_odd_key(self, key: int, choices: list[int]) -> bool:
        odd = sum(_keyed(row, key, choices).stands_out for row in self.sample)
        return 4 * odd > len(self.sample)

    def keyed(self, key: int, choices: list[int], named: bool) -> None:
        rows = [_keyed(row, key, choices) for row in self.body]
        meaning, certain = keys.decide(rows, usually_places=self.is_timed())
        self.mean(Meaning.CHOICE, choices)
        self.mean(meaning, [key])
        if self.table.layout.headed and meaning != Meaning.KEY_TEXT:
            spare = set(self.headed(Role.BLANK)) - set(choices)  # where an unquoted 1,3 spills
            self.mean(meaning, takewhile(spare.__contains__, count(key + 1)))
        lettered = key > max(choices) and all(row.fits and not row.is_numeric for row in rows)
        if not certain or not (named or lettered):
            self.doubts.append(_said(meaning, self.table.name(key)))
        elif not named:
            self.notes.append(_said(meaning, self.table.name(key)))

    def doubt_question(self, column: int) -> None:
        name = self.table.name(column)
        self.doubts.append(_("Column “%(name)s” was taken as the question.", name=name))

    def doubt_right(self, column: int) -> None:
        name = self.table.name(column)
        self.doubts.append(_("Column “%(name)s” was taken as the right answer.", name=name))

    def fits(self, key: int, choices: list[int]) -> bool:
        """Typed questions may have no key."""
        rows = [_keyed(row, key, choices) for row in self.sample if row.at(key).strip()]
        return 2 * sum(row.fits for row in rows) > len(rows)

    def always_fits(self, key: int, choices: list[int]) -> bool:
        """In too many rows for its numbers to be answers that happen to be small."""
        return len(self.sample) > 4 and all(_keyed(r, key, choices).fits for r in self.sample)

    def is_clear(self, key: int, choices: list[int]) -> bool:
        """Whether the column holds keys, and not answers that happen to look like them."""
        rows = [_keyed(row, key, choices) for row in self.sample]
        telling = sum(bool(row.stands_out or row.by_text()) for row in rows)
        a_word = {row.key.strip() for row in rows if row.fits} == {"a"}  # in a grammar quiz
        return 3 * telling >= len(rows) and not a_word and self.fits(key, choices)

    def is_timed(self) -> bool:
        """As the layouts of Kahoot, Blooket and Quizizz are, whose keys are places."""
        return self.table.layout.headed and any(
            map(headings.is_time_limit, self.table.rows[0].cells)
        )

    def is_starred(self, choices: list[int]) -> bool:
        return self.mostly(
            lambda row: 0 < len(keys.starred([row.at(n) for n in choices])) < len(row.filled) - 1
        )

    def is_lettered(self, answers: list[int]) -> bool:
        """As choices are, of which any may be the right one."""
        return self.mostly(lambda row: keys.are_lettered([row.at(n) for n in answers]))

    def repeats(self, column: int) -> bool:
        """As a topic does, and questions don't."""
        return 2 * len({row.at(column) for row in self.sample}) <= len(self.sample)

    def asks(self, column: int) -> bool:
        return self.mostly(lambda row: "?" in row.at(column))

    def is_numbering(self, column: int) -> bool:
        return all(re.fullmatch(r"\d{1,9}[.)]?", row.at(column).strip()) for row in self.sample)

    def counts_up(self, column: int) -> bool:
        numbers = [int(row.at(column).strip().rstrip(".)")) for row in self.sample]
        return all(later == number + 1 for number, later in pairwise(numbers))


def _said(meaning: Meaning, name: str) -> str:
    if meaning == Meaning.KEY_TEXT:
        return _("Column “%(name)s” was taken as the right choice itself: 2 means “2”.", name=name)
    if meaning == Meaning.KEY_FROM_ZERO:
        return _("Column “%(name)s” was taken to count from 0: 1 is the second choice.", name=name)
    return _(
        "Column “%(name)s” was taken as the right choice's place: B or 2 is the second.", name=name
    )
