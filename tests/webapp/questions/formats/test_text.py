"""CSV, pasted cells and Aiken, as people save them."""

import csv
import io

import pytest

from core.game import Refused
from core.questions.question import Question
from webapp.questions.formats.findings import MOST_BYTES, MOST_QUESTIONS, FileReading
from webapp.questions.formats.reading import read, read_text
from webapp.web import language

ROWS = [
    ["Capital de França?", "París", "Lió", "Niça"],
    ['Com s\'escriu,\nben "escrit"; a classe?', "col·legi", "colegi"],
    ["7 / 2", "3,5"],
]
PACK = tuple(Question(text, (right,), tuple(wrong)) for text, right, *wrong in ROWS)
AIKEN = "Capital de França?\nA. Lió\nB. París\nC. Niça\nANSWER: B\n"


def saved(rows, separator=",", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().replace("\r\n", ending)


def rows_of(reading):
    return [problem.row for problem in reading.problems]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
def test_separators_and_line_endings(separator, ending):
    assert read(saved(ROWS, separator, ending).encode()) == FileReading(PACK)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_encodings(encoding):
    assert read(saved(ROWS).encode(encoding), "misnamed.xlsx") == FileReading(PACK)


def test_an_accent_is_read_however_late_it_comes():
    text = f"{'q' * 900},a\n" * 400 + "Capital?,París\n"
    assert read(text.encode("cp1252")).questions[-1].right == ("París",)


def test_bytes_that_no_encoding_fits_are_refused_with_the_way_out():
    with pytest.raises(Refused, match="UTF-8"):
        read(saved(ROWS).encode("mac_roman"))


def test_a_declared_separator_is_obeyed():
    assert read_text("sep=,\na;b,c").questions == (Question("a;b", ("c",)),)


@pytest.mark.parametrize(
    "header",
    [
        [],
        ["Question", "Right answer", "Wrong answer 1", "Wrong answer 2"],
        ["PREGUNTA", "Resposta correcta", "Respostes errònies"],
        ["Pregunta:", "Respuesta", "incorrecta_1", "incorrecta_2"],
        ["Enunciat", "Correcta", "Opció 2", "Opció 3"],
    ],
)
@pytest.mark.parametrize("separator", ",;\t")
def test_titles_blank_rows_and_empty_columns(header, separator):
    rows = [["Repàs, tema 3"], [], header, ROWS[0], [], *ROWS[1:], []]
    reading = read_text(saved([["", *row, "", ""] for row in rows], separator))
    assert reading == FileReading(PACK, notes=("Row 1 was skipped as a title: Repàs, tema 3",))


@pytest.mark.parametrize(
    "row",
    [("Question tags: it's late, …?", "Right"), ("question", "pregunta"), ("Pregunta 1", "A")],
)
def test_a_first_question_is_not_taken_for_a_header(row):
    assert read_text("\t".join(row)) == FileReading((Question(row[0], row[1:]),))


def test_columns_follow_their_headings():
    reading = read_text("Topic,Wrong,Question,Right,Right\nMaths,4,Prime?,2,3")
    assert reading.questions == (Question("Prime?", ("2", "3"), ("4",)),)
    assert reading.notes == ("Column “Topic” isn't used, and was skipped.",)


@pytest.mark.parametrize(
    "text",
    [
        "Question,Answer 1,Answer 2,Which is correct\nq,no,yes,2\n",
        "Correct,Answer 1,Answer 2,Question\n2,no,yes,q\n",
        "Pregunta;A;B;Solució\nq;no;yes;b\n",
        "```csv\nq,yes,no\n```\n",
    ],
)
def test_other_ways_to_say_which_answer_is_right(text):
    assert read_text(text) == FileReading((Question("q", ("yes",), ("no",)),))


def test_quotes_that_belong_to_the_text_stay():
    reading = read_text("\"Gat\" means?\tcat\nprint('a','-')\t'-'")
    assert reading.questions == (
        Question('"Gat" means?', ("cat",)),
        Question("print('a','-')", ("'-'",)),
    )


def test_each_bad_row_is_named_as_a_spreadsheet_numbers_it():
    reading = read_text('No answer?\n"two\nlines",a\n\n,a,b\nq,,b\nq,a,a\n"open,a\nlast,"a"\nq')
    assert [question.text for question in reading.questions] == ["two\nlines", "last"]
    assert rows_of(reading) == [1, 4, 5, 6, 7, 9]
    assert reading.problems[4].why == "A quotation mark is opened and never closed."
    assert reading.problems[3].text == "q | a | a"


def test_reasons_are_translated():
    with language.speaking("ca"):
        assert read_text("q,a\nq,,b").problems[0].why == "Falta la resposta correcta."


def test_aiken_as_it_is_typed():
    sloppy = "Capital de França?\n\n a) Lió\n\nb)París \n\nc) Niça\n\nresposta : b"
    reading = read_text(f"Repàs\n\n{AIKEN}{sloppy}")
    assert reading == FileReading(PACK[:1] * 2, notes=("Row 1 was skipped as a title: Repàs",))


def test_an_aiken_question_may_start_like_a_choice_and_take_two_lines():
    reading = read_text("A. Gaudí built\nwhat?\nA. x, y\nB. z\nC. w\nANSWER: A, C")
    assert reading == FileReading((Question("A. Gaudí built\nwhat?", ("x, y", "w"), ("z",)),))


@pytest.mark.parametrize(
    "fault", [("ANSWER: B", ""), ("ANSWER: B", "ANSWER: D"), ("C.", "D."), ("B. París", "B.")]
)
def test_a_fault_in_aiken_costs_one_question(fault):
    reading = read_text(AIKEN + AIKEN.replace(*fault) + AIKEN)
    assert (reading.questions, rows_of(reading)) == (PACK[:1] * 2, [6])


def test_aiken_inside_a_cell_is_only_text():
    assert read_text(saved([[AIKEN + "Format?", "Aiken"]])).questions[0].right == ("Aiken",)


def test_the_largest_pack():
    assert len(read_text("q,a\n" * MOST_QUESTIONS).questions) == MOST_QUESTIONS


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"q,a\n" * (MOST_QUESTIONS + 1), "5,000 questions"),
        (AIKEN.encode() * (MOST_QUESTIONS + 1), "5,000 questions"),
        (b" " * (MOST_BYTES + 1), "5 MB"),
        (b"", "No questions"),
        (b"question,answer\n", "No questions"),
        (bytes(range(256)), "kind of file"),
    ],
    ids=range(6),
)
def test_refusals(content, why):
    with pytest.raises(Refused, match=why):
        read(content)
