"""A question is checked, exported, and read again unchanged."""

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from core.game import Refused
from core.questions.question import Question
from webapp.questions.formats import checking
from webapp.questions.formats.findings import FileReading
from webapp.questions.formats.reading import read, read_text
from webapp.questions.formats.writing import template, to_csv
from webapp.web import language

PIECES = [*"=+-@'\",;|\t\n\r ?ç", "question", "right answer", "007", "7.0", "#N/A", "sep=;"]
PIECES += ["\nA. x\nB. y\nANSWER: A\n", "\0", "\ufeff", "\u0301"]
texts = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), min_size=1, max_size=5).map("".join)
extras = st.fixed_dictionaries({}, optional={"explanation": texts, "code": st.booleans()})


@st.composite
def questions(draw):
    right, wrong = st.lists(texts, min_size=1, max_size=3), st.lists(texts, max_size=5)
    try:
        return checking.question(draw(texts), draw(right), draw(wrong), **draw(extras))
    except Refused:
        reject()


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(questions(), min_size=1, max_size=3), *[st.sampled_from(["ca", "es", "en"])] * 2)
@pytest.mark.slow
@pytest.mark.exhaustive
def test_an_export_is_read_again_unchanged(pack, writer, reader):
    with language.speaking(writer):
        content = to_csv(pack)
    with language.speaking(reader):
        assert read(content) == FileReading(tuple(pack))


def test_a_question_that_looks_like_the_header_survives():
    pack = (Question("question", ("right answer",), ("wrong answer",)),)
    assert read(to_csv(pack)) == FileReading(pack)


def test_formulas_are_guarded_and_survive_a_spreadsheet():
    pack = (Question("=1-6", ("-5",)),)
    text = to_csv(pack).decode()
    assert '"\'=1-6","\'-5"' in text
    assert read_text(text.replace('"', "")) == FileReading(pack)


def test_a_column_is_added_only_for_what_a_pack_uses():
    plain, near = Question("q", ("1",)), Question("π", ("3.14",), tolerance=0.005)
    header = '"question","right answer","wrong answer","wrong answer","wrong answer"'
    assert to_csv([plain]).decode("utf-8-sig") == f'{header}\r\n"q","1","","",""\r\n'
    assert to_csv([plain, near]).decode("utf-8-sig").startswith(f'{header},"tolerance"\r\n')
    assert read(to_csv([plain, near])) == FileReading((plain, near))


def test_guards_go_however_the_header_was_retyped():
    reading = read_text("Wrong answer; Right answer; QUESTION\n(1,' -2); '-5; q")
    assert reading.questions == (Question("q", ("-5",), ("(1, -2)",)),)


def test_code_typed_into_the_template_keeps_its_quotes():
    cells = ["f('+','-')", "'-'", "a+','+b"]
    [question] = read_text("question\tright answer\twrong answer\n" + "\t".join(cells)).questions
    assert [question.text, *question.right, *question.wrong] == cells


@pytest.mark.parametrize("code", language.LANGUAGES)
def test_the_template_shows_both_kinds_of_question(code):
    with language.speaking(code):
        reading = read(template())
    assert [bool(question.wrong) for question in reading.questions] == [True, True, False]
    assert reading.problems == reading.notes == ()


@pytest.mark.parametrize(
    ("text", "right", "wrong", "why"),
    [
        (" \u200b", ["a"], [], "question is missing"),
        ("q", [" "], ["b"], "right answer is missing"),
        ("q" * 1001, ["a"], [], "1000 characters"),
        ("q", ["a"], ["b" * 301], "300 characters"),
        ("q", ["a"], list("0123456789"), "10 answers"),
        ("q", ["ç"], ["c\u0327 "], "both"),
    ],
    ids=range(6),
)
def test_questions_that_cannot_be_asked(text, right, wrong, why):
    with pytest.raises(Refused, match=why):
        checking.question(text, right, wrong)
