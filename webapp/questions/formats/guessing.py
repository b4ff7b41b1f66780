"""Lists the layouts that a table may have, the likeliest first. The teacher's taps choose one."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile

from webapp.questions.formats import headings, keys
from webapp.questions.formats.checking import MOST_ANSWERS
from webapp.questions.formats.findings import FileTable, Layout, Meaning, Row
from webapp.questions.formats.headings import Role
from webapp.questions.formats.keys import Keyed
from webapp.questions.formats.reshaping import SAMPLE

MOST_TRIED = 2 * MOST_ANSWERS  # columns

_AS_HEADED = {
    Role.EXPLANATION: Meaning.EXPLANATION,
    Role.TOLERANCE: Meaning.TOLERANCE,
    Role.CODE: Meaning.CODE,
    Role.PLACES: Meaning.PLACES,
    Role.TYPE: Meaning.TYPE,
    Role.PICTURE: Meaning.PICTURE,
}


class Columns:
    """What a table's headings and first rows say of its columns, which are numbered from 0."""

    def __init__(self, table: FileTable, not_asking: Collection[int] = ()) -> None:
        """`not_asking` are the columns that the teacher says hold no questions."""
        self.table = table
        self.rows = ([row for row in table.body if len(row.filled) > 1] or table.body)[:SAMPLE]
        self.roles = [headings.role(table.heading(n)) for n in range(len(table.layout.meanings))]
        filled = {n for row in table.body for n, cell in enumerate(row.cells) if cell.strip()}
        self.used = sorted(filled)
        self.aside = self.headed(Role.QUESTION, Role.EXTRA, Role.TIME, *_AS_HEADED)
        untried = [n for n in self.used[:MOST_TRIED] if n not in not_asking]
        self.text = min(untried, key=self._unlike_questions, default=0)

    def headed(self, *wanted: Role) -> list[int]:
        return [n for n, role in enumerate(self.roles) if role in wanted]

    def layouts(self, struck: Collection[int] = (), tapped: Sequence[int] = ()) -> list[Layout]:
        """`struck` hold no answers. `tapped` are columns that may all hold right ones."""
        aside = {*self.aside, self.text, *self._time_limit()}
        others = [n for n in self.used[:MOST_TRIED] if n not in aside]
        answers = [n for n in [n for n in others if n > self.text] or others if n not in struck]
        named = [n for n in answers if self.roles[n] == Role.RIGHT]
        keyed = [
            layout
            for key in sorted(
                others, key=lambda n: (self.roles[n] != Role.RIGHT, self.is_rare(n), -n)
            )
            for layout in self.keyed(key, self._runs(key, answers))
        ]
        clear = [layout for layout in keyed if self._is_clear(layout)]
        if clear:  # its key and its remarks are not answers, wherever the right one is
            answers = clear[0].columns(Meaning.CHOICE)
        sure = [n for n in named if not headings.is_vague(self.table.heading(n))] or named[:1]
        rights = [each for each in (sure, *([n] for n in answers), tapped) if each]
        plain = [self.plain(each, answers) for each in rights if set(each) <= set(answers)]
        marked = self._marked(answers)
        starred = [layout for layout in marked if keys.says_right(layout.marks[0])]
        likely = [*clear, *starred, *plain[:1], *keyed, *marked, *plain]
        return list(dict.fromkeys(likely)) or [self.plain([], [])]

    def plain(self, right: Sequence[int], wrong: Sequence[int]) -> Layout:
        meanings = dict.fromkeys(wrong, Meaning.WRONG) | dict.fromkeys(right, Meaning.RIGHT)
        return self._layout(meanings)

    def keyed(self, key: int, runs: Sequence[list[int]]) -> list[Layout]:
        """Return the layouts in which a column names one of a run of choices, in most rows."""
        rows = [row for row in self.rows if row.at(key).strip()]
        if self.roles[key] != Role.RIGHT and self.is_rare(key):
            return []
        counts = {
            self._with_key(key, meaning, run): sum(
                bool(Keyed.of(row, key, run).read_as(meaning)) for row in rows
            )
            for meaning in keys.KEYS
            for run in runs
        }
        # A reading stays in the running despite a few slips.
        enough = max(1, len(rows) / 2, 0.9 * max(counts.values(), default=0) - 1)
        return sorted((way for way in counts if counts[way] >= enough), key=lambda w: -counts[w])

    def mostly(self, holds: Callable[[Row], object]) -> bool:
        return 2 * sum(bool(holds(row)) for row in self.rows) > len(self.rows)

    def asks(self, column: int) -> bool:
        return self.mostly(lambda row: "?" in row.at(column))

    def repeats(self, column: int) -> bool:
        """Say whether a column has few values, as topics do and questions don't."""
        return 2 * len({row.at(column) for row in self.rows}) <= len(self.rows)

    def is_rare(self, column: int) -> bool:
        return not self.mostly(lambda row: row.at(column).strip())

    def is_numbering(self, column: int) -> bool:
        return self.mostly(lambda row: re.fullmatch(r"\d{1,9}[.)]?", row.at(column).strip()))

    def _unlike_questions(self, column: int) -> tuple[bool, ...]:
        """Return a key that sorts first the column that is likeliest to hold the questions."""
        role, wide = self.roles[column], len(self.used) > 2
        # In a language lesson it may be the answers that end in "?".
        alone_in_asking = self.asks(column) and sum(map(self.asks, self.used[:MOST_TRIED])) == 1
        before_words = self.mostly(lambda row: len(row.at(column + 1)) > len(row.at(column)) + 2)
        return (
            role != Role.QUESTION,
            not (wide and alone_in_asking),
            wide and (self.is_numbering(column) or (before_words and self.repeats(column))),
            role not in (Role.QUESTION, Role.UNKNOWN, Role.BLANK),
        )

    def _time_limit(self) -> list[int]:
        """Find the seconds that Kahoot and Blooket put after the question and its four choices."""
        column = self.text + 5
        timed = self.mostly(lambda row: re.fullmatch(r"\d{0,2}[05]", row.at(column).strip()))
        named = {n for row in self.rows for n in re.findall(r"\w+", row.at(column + 1))}
        return [column] if timed and named and named <= set("1234") else []

    def _runs(self, key: int, answers: list[int]) -> list[list[int]]:
        """Return the sets of columns that a key may count. A topic may come before the choices."""
        before, after = [n for n in answers if n < key], [n for n in answers if n > key]
        named = [n for n in self.headed(Role.CHOICE) if n in answers and n != key]
        runs = [named] if named[1:] else [before, before[1:], after]
        return [run for run in runs if 1 < len(run) <= MOST_ANSWERS]

    def _with_key(self, key: int, meaning: Meaning, choices: list[int]) -> Layout:
        def is_another_key(column: int) -> bool:
            """A second right answer has a cell of its own, as has the 3 of an unquoted 1,3."""
            cells = (Keyed.of(row, column, choices) for row in self.rows if row.at(column).strip())
            fitting = column not in choices and all(cell.read_as(meaning) for cell in cells)
            role = self.roles[column]
            return fitting and (role == Role.RIGHT or (role == Role.BLANK and self.is_rare(column)))

        more = takewhile(is_another_key, (n for n in self.used if n > key))
        meanings = dict.fromkeys(choices, Meaning.CHOICE) | dict.fromkeys([key, *more], meaning)
        return self._layout(meanings)

    def _is_clear(self, layout: Layout) -> bool:
        """Say whether a column holds keys, and not answers that happen to look like them."""
        key = layout.columns(*keys.KEYS)[0]
        choices = layout.columns(Meaning.CHOICE)
        if key - 1 in self._time_limit() or (self.roles[key] == Role.RIGHT and key > choices[0]):
            return True
        rows = [Keyed.of(row, key, choices) for row in self.rows]
        telling = sum(bool(row.stands_out or row.by_text()) for row in rows)
        a_word = {row.key.strip() for row in rows if row.by_place()} == {"a"}  # in a grammar quiz
        return 2 * telling >= len(rows) and not a_word

    def _marked(self, answers: list[int]) -> list[Layout]:
        """Return a layout for each mark, such as a star, that most rows put on some choices."""
        rows = [[keys.mark_of(row.at(n)) for n in answers if row.at(n)] for row in self.rows]
        counts = Counter(mark for row in rows for mark in set(row) if mark and len(set(row)) > 1)
        marks = sorted(mark for mark, count in counts.items() if 2 * count >= len(rows))
        layout = self._layout(dict.fromkeys(answers, Meaning.CHOICE))
        return [replace(layout, marks=(mark, *marks)) for mark in marks]

    def _layout(self, given: Mapping[int, Meaning]) -> Layout:
        meanings = {n: _AS_HEADED.get(role, Meaning.UNUSED) for n, role in enumerate(self.roles)}
        meanings |= {**given, self.text: Meaning.QUESTION}
        return Layout(self.table.layout.headed, tuple(meanings.values()))
