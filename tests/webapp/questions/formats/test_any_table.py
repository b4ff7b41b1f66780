"""Properties of reading tables: the same pack from any layout, and no wrong key unsaid."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from core.game import Refused
from core.questions.question import Question
from tests.webapp.questions.formats.books import ods
from tests.webapp.questions.formats.test_text import saved
from webapp.questions.formats import layouts
from webapp.questions.formats.findings import Layout, Meaning
from webapp.questions.formats.reading import read, read_text
from webapp.questions.formats.workbooks import number_formats

seeded = settings(max_examples=150, deadline=None, derandomize=True)

WORDS = ["gat", "col·legi", "Niça", "3,5", 'a "b"', "x; y", "56"]
NUMBERS = list("123456")
KEYS = {
    "letter": lambda choices, at: "ABC"[at],
    "number": lambda choices, at: str(at + 1),
    "text": lambda choices, at: choices[at],
}
HEADERS = [
    ["Question", "Answer 1", "Answer 2", "Answer 3", "Correct"],
    ["Enunciat", "A", "B", "C", "Solució"],
    ["Pregunta", "R1", "R2", "R3", "Respuesta correcta"],
    [],
]
SAVERS = [
    lambda rows: saved(rows).encode("utf-8-sig"),
    lambda rows: saved(rows, ";").encode("cp1252"),
    lambda rows: saved(rows, "\t").encode("utf-16"),
    lambda rows: ods(one=rows),
]


def quizzes(*pools):
    choices = st.sampled_from(pools).flatmap(st.permutations).map(lambda each: each[:3])
    return st.lists(st.tuples(choices, st.integers(0, 2)), min_size=1, max_size=5)


def table(quiz, key):
    return [[f"Which, {n}?", *row, KEYS[key](row, at)] for n, (row, at) in enumerate(quiz)]


def pack(quiz):
    return tuple(
        Question(f"Which, {n}?", (row[at],), (*row[:at], *row[at + 1 :]))
        for n, (row, at) in enumerate(quiz)
    )


@seeded
@given(quizzes(WORDS), *map(st.sampled_from, (list(KEYS), HEADERS[:3], SAVERS)))
def test_a_quiz_is_the_same_in_any_layout_and_file(quiz, key, header, save):
    reading = read(save([header, *table(quiz, key)]))
    assert (reading.questions, reading.problems) == (pack(quiz), ())


@seeded
@given(quizzes(WORDS, NUMBERS), *map(st.sampled_from, (list(KEYS), HEADERS)))
def test_a_key_is_read_rightly_or_doubted(quiz, key, header):
    reading = read_text(saved([header, *table(quiz, key)]))
    assert reading.questions == pack(quiz) or reading.doubt


cells = st.sampled_from(
    ["", " ", "q?", "0", "2", "B", "*x", "--", "²", "Poll", *HEADERS[0], "Type"]
)


@seeded
@given(st.lists(st.lists(cells, max_size=6), max_size=5), st.booleans(), st.data())
def test_any_cells_can_be_read_in_any_layout(rows, headed, data):
    with suppress(Refused):
        found = read_text(saved(rows)).table
        meanings = data.draw(st.tuples(*[st.sampled_from(Meaning)] * len(found.layout.meanings)))
        reading = layouts.follow(replace(found, layout=Layout(headed, meanings)))
        assert all(question.text and question.right for question in reading.questions)


PIECES = [*'0#?.,/%;@ -"\\[]', "E+", "General", "[h]", "mm", "d", "ss", "[<5]", "[$-403]", "mmmm"]


@seeded
@given(st.floats(), st.lists(st.sampled_from(PIECES), max_size=8).map("".join))
def test_any_format_shows_any_number(number, code):
    assert number_formats.shown(number, code).text
