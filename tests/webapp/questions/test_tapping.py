"""Odd sheets, each imported by a teacher who only taps what they see."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.game import Refused
from core.questions.question import Question
from tests.webapp.questions.formats.test_text import saved
from webapp.questions.formats.reading import read_text
from webapp.questions.packs.previews import Preview
from webapp.questions.packs.tapping import Tap

QUIZ = [  # a question, its choices, and the place of the right one
    ("The longest river", ["Ter", "Ebre", "Segre"], 1),
    ("The highest peak", ["Aneto", "Pedraforca", "Matagalls"], 0),
    ("Half of 4", ["3", "1", "2"], 2),
    ("A sea bird", ["owl", "gull", "hen"], 1),
    ("The red planet", ["Venus", "Saturn", "Mars"], 2),
    ("A noble gas", ["neon", "iron", "tin"], 0),
]


def pack(quiz):
    return tuple(Question(text, (row[at],), (*row[:at], *row[at + 1 :])) for text, row, at in quiz)


def previewed(text):
    return Preview().holding(read_text(text))


def taught(text, questions):
    """Answer every card as someone who knows the questions would. Count the cards of each page."""
    known = {question.text: question for question in questions}
    preview, taps, pages = previewed(text), [], []
    while preview.cards:
        pages.append(len(preview.cards))
        for card in preview.cards:
            question = known.get(card.row.at(card.text), Question("", ()))
            right = [n for n, shown in card.choices if shown in question.right]
            struck = [
                n for n, shown in card.choices if shown not in question.right + question.wrong
            ]
            taps.append(Tap(card.row, card.text, tuple(right), tuple(struck)))
        preview = preview.tapped(taps)
    return preview.found, pages


def flagged(row, at):
    return [cell for n, choice in enumerate(row) for cell in (choice, "sí" if n == at else "no")]


SHEETS = {
    "the right answer last": lambda q, row, at: [q, *row[:at], *row[at + 1 :], row[at]],
    "a key from zero, then a hint": lambda q, row, at: [q, *row, at, f"Think of {q.lower()}"],
    "a unit between question and choices": lambda q, row, at: [q, "Unit 2", *row, at + 1],
    "the key before the question": lambda q, row, at: ["abc"[at], f"{q}", *row],
    "marks out of ten after the key": lambda q, row, at: [q, *row, "ABC"[at], 2],
    "a key with its text": lambda q, row, at: [q, *row, f"{'ABC'[at]} - {row[at]}"],
    "a key with a label": lambda q, row, at: [q, *row, f"Answer: {'ABC'[at]}"],
    "yes or no beside each choice": lambda q, row, at: [q, *flagged(row, at)],
    "an author first, and the key's text": lambda q, row, at: [f"Group {q}", q, *row, row[at]],
    "the choices in one cell": lambda q, row, at: [
        q,
        " | ".join("*" * (n == at) + choice for n, choice in enumerate(row)),
    ],
}
TOPS = [[], [["Frage", "Eins", "Zwei", "Drei", "Vier"]], [["Name:", "……"], ["Date:", "……"]]]


@pytest.mark.parametrize("top", TOPS, ids=["bare", "a foreign header", "labels"])
@pytest.mark.parametrize("name", SHEETS)
def test_an_odd_sheet_is_read_rightly_after_a_few_taps(name, top):
    reading, pages = taught(saved([*top, *(SHEETS[name](*each) for each in QUIZ)]), pack(QUIZ))
    assert reading.questions == pack(QUIZ)
    assert max(pages) <= 3 and len(pages) <= 2 + len(top)


def test_our_layout_with_no_header_takes_three_taps():
    rows = [[q.text, *q.right, *q.wrong] for q in pack(QUIZ)]
    reading, pages = taught(saved(rows), pack(QUIZ))
    assert (reading.questions, pages) == (pack(QUIZ), [3])


def test_a_list_under_answers_is_asked_about_and_an_answer_with_a_comma_is_not():
    rows = [[q.text, ", ".join((*q.right, *q.wrong))] for q in pack(QUIZ)]
    reading, pages = taught(saved([["Pregunta", "Respostes"], *rows]), pack(QUIZ))
    assert reading.questions == pack(QUIZ) and pages
    found = previewed(saved([["Questions", "Answers"], ["Do you swim?", "Yes, I do"]]))
    assert found.questions() == (Question("Do you swim?", ("Yes, I do",)),) and not found.cards


def test_small_numbers_that_are_answers_can_be_tapped():
    quiz = [(f"{n + 1} - {n - n % 3}", [str(n % 3 + 1), "4", "5", "6"], 0) for n in range(9)]
    assert taught(saved([[q, *row] for q, row, _at in quiz]), pack(quiz))[0].questions == pack(quiz)


def test_a_card_shows_the_choices_without_their_key_or_marks():
    for text in "Red?,blau,roig,B", "Red?,blau (fals),roig (cert)", "Red?,a) blau,b) roig,B":
        [card] = previewed(text).cards
        assert [shown for _column, shown in card.choices] == ["blau", "roig"]


def test_a_mark_that_we_do_not_know_is_learnt():
    sheet = "Red?,blau [nein],roig [ja]\nBlue?,blau [ja],roig [nein]"
    found = previewed(sheet)
    taps = [Tap(card.row, 0, (column,)) for card, column in zip(found.cards, (2, 1), strict=True)]
    assert found.tapped(taps).questions() == (
        Question("Red?", ("roig",), ("blau",)),
        Question("Blue?", ("blau",), ("roig",)),
    )


def test_tapping_every_answer_makes_typed_questions():
    wanted = (Question("Heredity's molecule", ("DNA", "D.N.A.")), Question("H₂O", ("water",)))
    sheet = "Heredity's molecule,DNA,D.N.A.,Biology\nH₂O,water,,Chemistry"
    assert taught(sheet, wanted)[0].questions == wanted


def test_the_row_that_tells_two_readings_apart_is_asked_wherever_it_is():
    quiz = [(f"Twice {n}", [str(2 * n), "2", "3"], 0) for n in range(20, 40)]
    quiz[7] = ("Half of 4", ["1", "2", "3"], 1)
    sheet = saved([[q, *row, at + 1] for q, row, at in quiz])
    assert taught(sheet, pack(quiz))[0].questions == pack(quiz)


def test_a_sheet_that_does_not_say_which_is_right_is_refused():
    with pytest.raises(Refused, match="Bold and colours"):
        taught(saved([[q, *row] for q, row, _at in QUIZ]), pack(QUIZ))


def test_three_bold_answers_that_happen_to_share_a_column_are_not_enough():
    quiz = [(f"Which, {n}?", ["x", "y", "z"], 1 if n in (0, 4, 7) else 2) for n in range(8)]
    with pytest.raises(Refused, match="Bold and colours"):
        taught(saved([[q, *row] for q, row, _at in quiz]), pack(quiz))


def test_the_asking_ends_when_no_column_holds_questions():
    with pytest.raises(Refused, match="No questions"):
        taught(saved([[f"Pupil {n}", f"Surname {n}", f"Town {n}"] for n in range(30)]), ())


choices = st.sampled_from([["gat", "gos", "peix", "ós"], list("01234"), list("ABCD")])
quizzes = st.lists(
    st.tuples(choices.flatmap(st.permutations), st.integers(0, 2)), min_size=1, max_size=8
).map(lambda rows: [(f"Which, {n}?", row[:3], at) for n, (row, at) in enumerate(rows)])
KEYS = [lambda row, at: "ABC"[at], lambda row, at: at + 1, lambda row, at: at, list.__getitem__]


@settings(max_examples=120, deadline=None, derandomize=True)
@given(quizzes, st.sampled_from(KEYS), st.sampled_from([[], ["Question", *"ABC", "Correct"]]))
def test_no_key_is_wrong_once_the_teacher_has_tapped(quiz, key, header):
    sheet = saved([header, *([q, *row, key(row, at)] for q, row, at in quiz)])
    reading, _pages = taught(sheet, pack(quiz))
    assert [q.right for q in reading.questions] == [q.right for q in pack(quiz)]
