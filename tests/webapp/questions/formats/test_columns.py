"""What each column means, decided from the whole table, and said where it is a guess."""

import pytest

from core.questions.question import Question
from tests.webapp.questions.formats.test_text import saved
from webapp.questions.formats.reading import read_text

KEYED = "Question,Option 1,Option 2,Option 3,Correct\n"


def rights(reading):
    return "; ".join(" & ".join(question.right) for question in reading.questions)


CLEAR = {
    "values": (KEYED + "1+1,2,3,1,2\nRed?,blau,roig,verd,roig\n1+2,3,1,2,3", "2; roig; 3"),
    "places": (KEYED + "1+1,3,1,2,3\nRed?,blau,roig,verd,2", "2; roig"),
    "letters that are values": (KEYED + "Carbon?,C,B,A,C\nIron?,Fe,I,Ir,Fe", "C; Fe"),
    "labelled keys": (KEYED + "q,x,y,z,Option B\nq,x,y,z,c) z\nq,x,y,z,A and C", "y; z; x & z"),
    "another case": (KEYED + "Red?,Blau,Roig,Verd,roig", "Roig"),
    "no choices": (KEYED + "Red?,blau,roig,verd,roig\n6×7,,,,42", "roig; 42"),
    "short headings": ("N,Enunciat,Opc_A,Opc_B,Solució,Valor\n1,Red?,blau,roig,B,2", "roig"),
    "unknown choices": ("Pregunta,R1,R2,R3,Correcta\nRed?,blau,roig,verd,2", "roig"),
    "a value first": ("Question,Answer,A,B,C\n1+1,2,2,3,1\nRed?,roig,blau,roig,verd", "2; roig"),
    "a letter last": ("Red?,blau,roig,verd,B\n6×7,40,41,42,C", "roig; 42"),
    "ragged": ("Red?,blau,verd,roig,C\nHot?,yes,no,A\n6×7,40,42,44,46,B", "roig; yes; 42"),
    "numbered": ("1,Red?,blau,roig,B\n2,Blue?,blau,roig,A", "roig; blau"),
    "letters as answers": ("Citrus vitamin?,C,A,B,D\nFirst letter?,A,C,D,B", "C; A"),
    "a value last": ("Red?,blau,roig,roig\nBlue?,blau,roig,blau", "roig; blau"),
    "sums": ("6×7,42,40,44\n1+2,3,4,2\n5+5,10,9,11", "42; 3; 10"),
    "numbers as terms": ("1,one\n2,two", "one; two"),
    "terms": ("Paraula\tTraducció\nhen\tgallina", "gallina"),
    "choices in one cell": (
        "Question,Options,Answer\nRed?,blau | roig,B\n1:2,1|0.5|2,B",
        "roig; 0.5",
    ),
    "lettered choices": (
        KEYED + "Red?,A) blau,B) roig,,roig\nBlue?,a. blau,b. roig,,a. blau",
        "roig; blau",
    ),
    "a key first, or none": (
        "Correct,Type,A,B,Question\n2,,blau,roig,Red?\n,Fill-in-the-Blank,42,,6×7",
        "roig; 42",
    ),
    "choices under one heading": ("Question,Answer,Answer,Correct\nRed?,blau,roig,2", "roig"),
    "markdown": ("Here:\n\nQuestion | Right\n:-- | --:\n`a \\| b`, then? | **or**", "or"),
}
GUESSED = {
    "value or place": (KEYED + "1+1,2,3,1,2\n1+2,3,1,2,3", "2; 3"),
    "one torn row": (KEYED + "1+1,3,1,2,3", "2"),
    "both ways": (KEYED + "q,x,y,z,B\nq,x,y,z,C\nq,x,y,z,x", "y; z; x"),
    "from zero": (KEYED + "Red?,roig,blau,verd,0\nBlue?,roig,blau,verd,1", "roig; blau"),
    "no key": ("Question,A,B\nRed?,roig,blau", "roig"),
    "an unnamed key": ("Question,A,B,Ok\nRed?,blau,roig,2", "roig"),
    "an unknown column": ("Question,Answer,Hint\nRed?,roig,blood", "roig"),
    "a number last": ("Red?,blau,roig,verd,2\nBlue?,blau,roig,verd,1", "roig; blau"),
    "a number among numbers": ("6×7,40,42,44,2\n5+5,10,9,11,1", "40; 10"),
    "a letter first": ("Red?,B,blau,roig\nBlue?,A,blau,roig", "roig; blau"),
    "articles": ("… egg,an,the,a\n… sun,the,an,a", "an; the"),
    "stars": ("Red?,blau,*roig\nBlue?,*blau,roig", "roig; blau"),
    "a topic first": ("Colours,Red?,roig,blau\nColours,Blue?,blau,roig", "roig; blau"),
    "a foreign header": (
        "Frage,Eins,Zwei,Lösung\nRot?,blau,roig,B\nBlau?,blau,roig,A",
        "roig; blau",
    ),
    "the question last": ("roig,blau,Red?\nblau,roig,Blue?", "roig; blau"),
    "terms last": ("Definition,Example,Term\ngallina,A red hen,hen", "gallina"),
    "a small answer first": ("Question,Correct,A,B,C\n1+1,2,3,4,5\n1+2,3,4,5,6", "2; 3"),
    "answers that may be choices": ("Question,Option,Option\nRed?,roig,blau", "roig & blau"),
    "answers after the right one": ("Question,Correct,Answer,Answer\nRed?,roig,blau,verd", "roig"),
    "a row for each choice": ("Question,Answer,Correct\nRed?,blau,no", "blau & no"),
    "answers that ask": ("Qui ets,Who?,Where?\nOn ets,Where?,How?", "Who?; Where?"),
    "terms that ask": ("Qui ets,Who are you?\nOn,Where?", "Who are you?; Where?"),
    "a topic that repeats": ("Colours,Red,roig\nColours,Blue,blau", "Red; Blue"),
    "letters and no key": ("Red?,a) blau,b) roig", "a) blau"),
    "a word as a star": ("Red?,blau,roig (correcta)", "roig"),
    "a number first, in every row": (
        "Question,Correct,A,B,C\n" + "".join(f"{n}+{n},2,5,{2 * n},7\n" for n in range(4, 9)),
        "8; 10; 12; 14; 16",
    ),
    "languages": ("English,Català\nhen,gallina", "gallina"),
}


@pytest.mark.parametrize("name", CLEAR)
def test_tables_that_leave_no_doubt(name):
    text, expected = CLEAR[name]
    reading = read_text(text)
    assert (rights(reading), reading.problems, reading.doubts) == (expected, (), ())


@pytest.mark.parametrize("name", GUESSED)
def test_a_guess_is_always_said(name):
    text, expected = GUESSED[name]
    reading = read_text(text)
    assert (rights(reading), reading.problems, bool(reading.doubts)) == (expected, (), True)


def test_a_slip_in_a_column_of_values_is_not_read_as_a_place():
    reading = read_text(KEYED + "6×7,40,42,44,42\n5+5,9,10,11,10\n1+1,4,5,6,2")
    assert rights(reading) == "42; 10"
    assert reading.problems[0].draft == Question("1+1", (), ("4", "5", "6"))


def test_choices_that_name_others_keep_their_places():
    [question] = read_text(KEYED + "Even?,2,4,A and B,C").questions
    assert question == Question("Even?", ("A and B",), ("2", "4"), places=(2,))


def test_quizizzs_layout():
    header = ["Question Text", "Question Type", *(f"Option {n}" for n in (1, 2, 3))]
    header += ["Correct Answer", "Time in seconds", "Image Link", "Answer explanation"]
    rows = [
        ["Text of the question\n\n(required)", *(f"Help for column {n}" for n in range(8))],
        ["1 + 1?", "Multiple Choice", 3, 1, 2, 3, 20, "http://pictures.test/a.png", "Count."],
        ["Odd?", "Checkbox", 5, 6, 7, "1,3", 20],
        ["The ___ is a star.", "Fill-in-the-Blank", "Sun", "sol"],
        ["Fun?", "Poll", "yes", "no"],
        ["Why?", "Open-Ended"],
        ["Red?", "", "blau", "roig", "", 2],
    ]
    reading = read_text(saved([header, *rows]))
    assert reading.questions == (
        Question("1 + 1?", ("2",), ("3", "1"), explanation="Count."),
        Question("Odd?", ("5", "7"), ("6",)),
        Question("The ___ is a star.", ("Sun", "sol")),
        Question("Red?", ("roig",), ("blau",)),
    )
    assert reading.problems == reading.doubts == ()
    notes = "\n".join(reading.notes)
    assert all(said in notes for said in ("after saving: 3\n", "“Poll”", "“Open-Ended”"))


def test_blookets_layout():
    header = ["Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"]
    header += ["Time Limit (sec)\n(Max: 300 seconds)", "Correct Answer(s)\n(Only include Answer #)"]
    rows = [[1, "1 + 1?", 3, 1, 2, 20, 3], [2, "1 + 2?", 2, 3, 1, 20, 2], [3]]
    reading = read_text(saved([["Blooket\nImport Template"], header, *rows]))
    assert (rights(reading), reading.problems, reading.doubts) == ("2; 3", (), ())


def test_gimkits_layout():
    header = ["Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2 (Optional)"]
    reading = read_text(saved([["Gimkit Template"], header, ["1 + 1?", 2, 3, 1], ["2 + 2?", 4]]))
    assert reading.questions == (Question("1 + 1?", ("2",), ("3", "1")), Question("2 + 2?", ("4",)))
    assert reading.problems == reading.doubts == ()


@pytest.mark.parametrize("tolerance", ["a bit", "-1", "nan", "inf"])
def test_a_tolerance_has_to_be_a_number(tolerance):
    reading = read_text(f"Question;Answer;Tolerance\nπ?;3,14;{tolerance}\ne?;2,72;± 0,01")
    assert [question.tolerance for question in reading.questions] == [0.01]
    assert tolerance in reading.problems[0].why


def test_columns_with_one_heading_make_one_doubt():
    assert len(read_text("Question,Option,Option,Option\nRed?,roig,blau,verd").doubts) == 1


def test_a_tick_under_a_heading_chooses_that_heading():
    found = read_text("Statement;True;False\nThe Sun is a star;x;\nThe Moon is a planet;;X\n")
    assert [(q.right, q.wrong) for q in found.questions] == [
        (("True",), ("False",)),
        (("False",), ("True",)),
    ]
    assert found.doubts and not found.problems
    [question] = read_text("question;right answer;wrong answer\nThe unknown?;x;\n").questions
    assert question.right == ("x",)
