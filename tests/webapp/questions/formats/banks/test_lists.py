"""Lettered choices, with Aiken's key or with a star."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.questions.question import Question
from tests.webapp.questions.formats.banks.drawn import packs, saved
from webapp.questions.formats.findings import FileReading
from webapp.questions.formats.reading import read, read_text

CHOICES = "Peru?\nA. Quito\nB. Lima\n"
PERU = Question("Peru?", ("Lima",), ("Quito",))


@pytest.mark.parametrize("key", ["B) Lima", "b. lima", "(B)", "B Lima", "B (Lima)", "Lima", "2"])
def test_ways_to_name_the_right_choice(key):
    assert read_text(f"{CHOICES}ANSWER: {key}") == FileReading((PERU,))


@pytest.mark.parametrize(
    "text",
    [
        f"{CHOICES}ANSWER: A) Lima",
        "Peru?\n*A. Quito\nB. Lima\nANSWER: B",
        "Peru?\nA. Quito\nB. Lima\nC. Cusco\nANSWER: B 3",
        "Peru?\nA. 2\nB. 1\nANSWER: 1",
        "Peru?\n*A. Quito\n*B. Lima",
        CHOICES,
    ],
)
def test_an_unclear_key_is_never_guessed(text):
    reading = read_text(text)
    assert (reading.questions, reading.problems[0].draft.text) == ((), "Peru?")


def test_an_abbreviation_is_a_choice_only_among_choices():
    reading = read_text("Before?\na.C. or not\nA.a.C.\nB.d.C.\nANSWER: A\nExplanation: Abans")
    assert reading == FileReading(
        (Question("Before?\na.C. or not", ("a.C.",), ("d.C.",), explanation="Abans"),)
    )


def test_a_star_in_the_text_is_a_key_only_if_the_file_has_no_other():
    assert read_text("1. Q?\na) *args\n*b) args").questions == (
        Question("Q?", ("args",), ("*args",)),
    )


@pytest.mark.parametrize("mark", ["*", "✓", "(correcta)"])
def test_a_mark_after_a_choice_is_a_key_with_a_note(mark):
    reading = read_text(f"1. Peru?\na) Quito\nb) Lima {mark}\n" * 2)
    assert reading.questions == (PERU, PERU) and "a mark" in reading.notes[0]


@pytest.mark.parametrize("choice", ["rm *", "char*", "*args"])
@pytest.mark.parametrize("others", ["", CHOICES * 3, "Peru?\nA. Quito\nB. Lima ✓\n"])
def test_a_star_that_other_questions_lack_is_part_of_its_choice(choice, others):
    reading = read_text(f"Which?\na) this\nb) {choice}\n{others}")
    assert reading.problems[0].draft == Question("Which?", (), ("this", choice))


def test_two_stars_in_a_question_are_not_both_taken_for_marks():
    reading = read_text("Peru?\na) Quito\nb) Lima *\n" * 2 + "All?\na) ls *\nb) rm * *\nc) cd")
    assert reading.questions == (PERU, PERU) and reading.problems[0].draft.text == "All?"


@pytest.mark.parametrize(
    ("wrong", "right"), [("~ ", "= "), ("~", "="), ("- ", "+ "), ("- ", "* "), ("- [ ] ", "- [x] ")]
)
def test_choices_may_have_signs_instead_of_letters(wrong, right):
    reading = read_text(f"So, Peru?\n{wrong}Quito, no\n{right}Lima\n\n" * 2)
    assert reading == FileReading((Question("So, Peru?", ("Lima",), ("Quito, no",)),) * 2)


def test_bullets_with_no_key_wait_whole():
    reading = read_text("Peru?\n• Quito, no\n• Lima, yes")
    assert not reading.questions and reading.problems[0].draft.wrong == ("Quito, no", "Lima, yes")


def test_a_list_with_commas_is_not_a_table():
    [question] = read_text("1. So, Peru?\nA) Quito, no\nB) Lima, yes\nCorrecta: B").questions
    assert question.right == ("Lima, yes",)


def test_a_numbered_question_keeps_its_code():
    [question] = read_text("1. Out?\n\nif x:\n    y()\n\n*a) 1\nb) 2").questions
    assert question.text == "Out?\n\nif x:\n    y()"


@given(
    packs,
    st.sampled_from(["", "1. ", "12) "]),
    st.sampled_from([") ", ".", ". "]),
    st.booleans(),
    st.data(),
)
def test_any_list_however_it_is_saved(pack, number, mark, starred, data):
    lines = []
    for question in pack:
        *others, last = "abcd"[: len(question.wrong) + 1]
        lines += [
            number + question.text,
            *(a + mark + b for a, b in zip(others, question.wrong, strict=True)),
        ]
        right = last + mark + question.right[0]
        lines += [f"*{right}", ""] if starred else [right, f"ANSWER: {right}"]
    assert read(data.draw(saved("\n".join(lines)))) == FileReading(pack)
