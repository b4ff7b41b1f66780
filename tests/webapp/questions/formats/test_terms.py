"""Lists of terms: turned round, and with wrong answers from other cards."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.questions.question import Question
from webapp.questions.formats import terms
from webapp.questions.formats.reading import read_text


def cards(*pairs):
    return [Question(term, (meaning,)) for term, meaning in pairs]


def test_only_two_columns_are_a_list_of_terms():
    assert read_text("hen,gallina\ncow,vaca").terms
    assert not read_text("hen,gallina,vaca\ncow,vaca").terms


def test_a_card_too_long_to_be_an_answer_is_not_turned():
    long = ("x" * 400, "y")
    assert terms.swapped(cards(long, ("hen", "gallina"))) == cards(long, ("gallina", "hen"))


def test_a_synonym_is_not_a_wrong_answer():
    deck = cards(("dog", "gos, ca"), ("hound", "Ca"), ("half", "1/2"), ("third", "1/3"))
    dog, hound, half, _third = terms.with_wrong_answers(deck)
    assert set(dog.wrong) == set(hound.wrong) == {"1/2", "1/3"}
    assert "1/3" in half.wrong


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from("pPqrs"), st.sampled_from("vVwxyz")), max_size=8))
def test_no_wrong_answer_is_right_for_its_term(pairs):
    known = {(term.lower(), meaning.lower()) for term, meaning in pairs}
    for card in terms.with_wrong_answers(cards(*pairs)):
        assert not known & {(card.text.lower(), wrong.lower()) for wrong in card.wrong}
    for card in terms.with_wrong_answers(terms.swapped(cards(*pairs))):
        assert not known & {(wrong.lower(), card.text.lower()) for wrong in card.wrong}


@pytest.mark.parametrize("between", [" - ", " – ", " = ", ": ", "\xa0: "])
@pytest.mark.parametrize("bullet", ["", "- ", "1. "])
def test_a_pasted_list_may_have_a_mark_between_its_sides(between, bullet):
    pairs = [("dog", "gos, ca"), ("well-known", "conegut, famós"), ("noon", "12:00, migdia")]
    reading = read_text("\n".join(bullet + between.join(pair) for pair in pairs))
    assert (list(reading.questions), reading.terms, reading.doubt) == (cards(*pairs), True, False)


@pytest.mark.parametrize(
    "pairs",
    [
        [("Translate: dog", "gos"), ("Spell: cat", "gat")],
        [("5 - 3 = ?", " 2"), ("9 - 3 = ?", " 6")],
        [("5 - 3 =", " 2"), ("9 - 3 =", " 6")],
    ],
)
@pytest.mark.parametrize("separator", ",;\t")
def test_such_marks_inside_cells_are_text(pairs, separator):
    reading = read_text("\n".join(map(separator.join, pairs)))
    assert [question.text for question in reading.questions] == [term for term, _ in pairs]
