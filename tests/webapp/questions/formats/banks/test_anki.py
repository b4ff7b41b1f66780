"""Anki's notes in plain text."""

import csv
import io
from html import escape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.questions.question import Question
from tests.webapp.questions.formats.banks.drawn import saved, words
from webapp.questions.formats.findings import FileReading
from webapp.questions.formats.reading import read, read_text


def test_sounds_and_further_fields_get_a_note_and_a_bad_row_its_number():
    reading = read_text("#html:true\n<i>sun</i>[sound:a.mp3]\tsol\tmore\nmoon\t\n")
    assert reading.questions == (Question("sun", ("sol",)),)
    assert [note[:7] for note in reading.notes] == ["Row 2: "] * 2
    assert [problem.row for problem in reading.problems] == [3]


def test_a_spreadsheet_may_have_changed_the_separator():
    reading = read_text("#separator:tab,\n#html:true,\nsun,sol&nbsp;\nsea&nbsp;,mar\n")
    assert reading.questions == (Question("sun", ("sol",)), Question("sea", ("mar",)))


def test_a_cloze_gives_a_question_for_each_gap():
    reading = read_text(
        "#separator:tab\n{{c1::Lima::city}} is in {{c2::Peru}}\tWest\n{{c1::a}} {{c1::b}}"
    )
    assert reading.questions == (
        Question("_____ (city) is in Peru", ("Lima",), explanation="West"),
        Question("Lima is in _____", ("Peru",), explanation="West"),
    )
    assert not reading.terms and "several missing words" in reading.problems[0].why


@given(
    st.lists(st.tuples(words, words), min_size=1, max_size=3),
    st.sampled_from([("tab", "\t"), ("Semicolon", ";"), ("comma", ",")]),
    st.booleans(),
    st.data(),
)
def test_any_notes_however_they_are_saved(cards, separator, html, data):
    file = io.StringIO()
    file.write(
        f"#separator:{separator[0]}\n#html:{str(html).lower()}\n#guid column:1\n#tags column:4\n"
    )
    rows = [["id", *(map(escape, card) if html else card), "tag"] for card in cards]
    csv.writer(file, delimiter=separator[1], lineterminator="\n").writerows(rows)
    pack = tuple(Question(front, (back,)) for front, back in cards)
    assert read(data.draw(saved(file.getvalue()))) == FileReading(pack, terms=True)


@pytest.mark.parametrize("settings", ["#separator:tab\n#html:true\n", "#html:false\n", ""])
def test_the_back_of_a_card_does_not_repeat_its_front(settings):
    line = "\n" if "false" in settings else "<br>"
    reading = read_text(f'{settings}sun\t"sun\n\n<hr id=answer>\n\nsol"\nsea\t"sea{line}mar"')
    assert reading.questions == (Question("sun", ("sol",)), Question("sea", ("mar",)))


@pytest.mark.parametrize(("shown", "blank"), [("...", "_____"), ("city", "_____ (city)")])
def test_the_card_of_a_cloze_asks_for_its_gap_alone(shown, blank):
    side = "<span class=cloze>{}</span> is in Peru"
    card = f"#html:true\n{side.format(f'[{shown}]')}\t{side.format('Lima')}<br>West"
    question = Question(f"{blank} is in Peru", ("Lima",), explanation="West")
    assert read_text(card).questions == (question,)


@pytest.mark.parametrize("html", ["true", "false"])
def test_each_way_to_write_a_formula(html):
    reading = read_text(f"#html:{html}\n[$]a[/$] [$$]b[/$$] [latex]If $c$[/latex] \\[d\\]\tx")
    assert reading.questions[0].text == r"\(a\) \(b\) If \(c\) \(d\)"
