"""Which tables are trusted, and what the likeliest reading of the others is."""

import pytest

from core.questions.question import Question
from tests.webapp.questions.formats.test_text import saved
from webapp.questions.formats.reading import read_text

KEYED = "Question,Option 1,Option 2,Option 3,Correct\n"


def rights(reading):
    return "; ".join(" & ".join(question.right) for question in reading.questions)


KNOWN = {
    "headings as one word": ("QuestionText,WrongAnswer1,correctanswer\nRed?,blau,roig", "roig"),
    "stars in our own layout": ('Question,Right,Wrong,Explanation\nq,f,"x, *y","OK: a, b"', "f"),
    "numbers as terms": ("1,one\n2,two", "one; two"),
    "terms": ("Paraula\tTraducció\nhen\tgallina", "gallina"),
    "languages": ("English,Català\nhen,gallina", "gallina"),
    "markdown": ("Here:\n\nQuestion | Right\n:-- | --:\n`a \\| b`, then? | **or**", "or"),
}
GUESSED = {
    "letters": (KEYED + "Vitamin?,C,B,A,C\nRed?,blau,roig,verd,B\nIron?,Fe,I,Ir,A", "A; roig; Fe"),
    "values": (KEYED + "1+1,2,3,1,2\nRed?,blau,roig,verd,roig\n6×7,40,42,44,42", "2; roig; 42"),
    "numbers up to the last": (KEYED + "Red?,blau,verd,roig,3\n" * 3, "roig; roig; roig"),
    "labelled keys": (KEYED + "q,x,y,z,Option B\nq,x,y,z,c) z\nq,x,y,z,A and C", "y; z; x & z"),
    "letters and a text": (KEYED + "q,x,y,z,B\nq,x,y,z,C\nq,x,y,z,x", "y; z; x"),
    "another case": (KEYED + "Red?,Blau,Roig,Verd,roig", "Roig"),
    "no choices": (KEYED + "Red?,blau,roig,verd,roig\n6×7,,,,42", "roig; 42"),
    "short headings": ("N,Enunciat,Opc_A,Opc_B,Solució,Valor\n1,Red?,blau,roig,B,2", "roig"),
    "keyed headings as one word": ("pregunta,opcionA,opcionB,respuestacorrecta\nq,x,y,B", "y"),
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
    "ours with no header": ("6×7,42,40,44\n1+2,3,4,2\n5+5,10,9,11", "42; 3; 10"),
    "one question again and again": ("Spell it,hen,henn\nSpell it,cow,kow", "hen; cow"),
    "letters as answers": ("Citrus vitamin?,C,A,B,D\nFirst letter?,A,C,D,B", "C; A"),
    "articles": ("… egg,an,the,a\n… sun,the,an,a", "an; the"),
    "answers that ask": ("Qui ets,Who?,Where?\nOn ets,Where?,How?", "Who?; Where?"),
    "answers with brackets": ("gos,dog,leg (n)\ngat,cat,ear (n)", "dog; cat"),
    "a letter last": ("Red?,blau,roig,verd,B\n6×7,40,41,42,C", "roig; 42"),
    "a letter first": ("Red?,B,blau,roig\nBlue?,A,blau,roig", "roig; blau"),
    "a number last": ("Red?,blau,roig,verd,2\nBlue?,blau,roig,verd,1", "roig; blau"),
    "a value last": ("Red?,blau,roig,roig\nBlue?,blau,roig,blau", "roig; blau"),
    "ragged": ("Red?,blau,verd,roig,C\nHot?,yes,no,A\n6×7,40,42,44,46,B", "roig; yes; 42"),
    "numbered": ("1,Red?,blau,roig,B\n2,Blue?,blau,roig,A", "roig; blau"),
    "seconds before the key": ("1,Six sevens,40,42,44,46,20,2\n2,Two twos,4,5,,,30,1", "42; 4"),
    "value or place": (KEYED + "1+1,2,3,1,2\n1+2,3,1,2,3", "2; 3"),
    "from zero": (KEYED + "Red?,roig,blau,verd,0\nBlue?,roig,blau,verd,1", "roig; blau"),
    "from zero, perhaps": (KEYED + "Red?,blau,roig,verd,2", "roig"),
    "no key": ("Question,A,B\nRed?,roig,blau", "roig"),
    "a time and no key": ("Question,Answer 1,Answer 2,Time limit\nRed?,roig,blau,20", "roig"),
    "an unnamed key": ("Question,A,B,Ok\nRed?,blau,roig,2", "roig"),
    "unknown choices": ("Pregunta,R1,R2,R3,Correcta\nRed?,blau,roig,verd,2", "roig"),
    "choices under one heading": ("Question,Answer,Answer,Correct\nRed?,blau,roig,2", "roig"),
    "an unknown column": ("Question,Answer,Hint\nRed?,roig,blood", "roig"),
    "a small answer first": ("Question,Correct,A,B,C\n1+1,2,3,4,5\n1+2,3,4,5,6", "2; 3"),
    "a symbol in another case": ("Question,Correct,A,B\nTin?,Sn,SN,Ti\nLead?,Pb,PB,Ld", "Sn; Pb"),
    "answers after the right one": ("Question,Correct,Answer,Answer\nRed?,roig,blau,verd", "roig"),
    "stars": ("Red?,blau,*roig\nBlue?,blau*,roig", "roig; blau"),
    "words as stars": ("Red?,blau (false),roig (TRUE)", "roig"),
    "flags beside the choices": ("Red?,blau,0,roig,1\nBlue?,blau,1,roig,0", "roig; blau"),
    "marked choices in one cell": ('Question,Answer\nRed?,"Wrong: blau; Right: roig"', "roig"),
    "a topic first": ("Colours,Red?,roig,blau\nColours,Blue?,blau,roig", "roig; blau"),
    "labels above a header": ("Class:,2B\nNo.,Task,Right one,Wrong,Wrong\n1,Red,roig,blau", "roig"),
    "the question last": ("roig,blau,Red?\nblau,roig,Blue?", "roig; blau"),
    "terms that ask": ("Qui ets,Who are you?\nOn,Where?", "Who are you?; Where?"),
    "a time of one's own": ("Question,A,B,C,Correct,Time\n1+1,3,1,2,2,20\n1+2,3,1,2,3,20", "2; 3"),
    "other answers": ("Question,Answer,Other answers\nRed?,roig,vermell", "roig"),
    "numbered terms": ("1,hen,gallina\n2,cow,vaca", "gallina; vaca"),
    "two keys": ("Question,A,B,C,Correct 1,Correct 2\nq,x,y,z,B\nr,x,y,z,A,C", "y; x & z"),
    "choices between slashes": ("Red?;blau / roig*\nBlue?;blau* / roig", "roig; blau"),
    "ticks under our own headings": (
        "No.,Question,Correct,Incorrect,Explanation\n1,I went,x,,Past\n2,I goed,,x,Irregular",
        "Correct; Incorrect",
    ),
    "ticks beside the choices": (
        "Question,R1,ok,R2,ok\nq,blau,,roig,x\nr,blau,x,roig,",
        "roig; blau",
    ),
    "an article that looks like a key": (
        KEYED + "q,x,y,z,B\n" * 3 + "One?,cat,a cat,cats,a cat",
        "y; y; y; a cat",
    ),
    "a topic that repeats": ("Colours,Red\nColours,Blue", "Red; Blue"),
}


@pytest.mark.parametrize("name", KNOWN)
def test_tables_that_leave_no_doubt(name):
    text, expected = KNOWN[name]
    reading = read_text(text)
    assert (rights(reading), reading.problems, reading.doubt) == (expected, (), False)


@pytest.mark.parametrize("name", GUESSED)
def test_any_other_table_gets_its_likeliest_reading_and_is_asked_about(name):
    text, expected = GUESSED[name]
    reading = read_text(text)
    assert (rights(reading), reading.problems) == (expected, ())
    assert reading.doubt


@pytest.mark.parametrize(
    "text",
    [
        "Peru?\nA: Quito\nB: Lima\nCorrect: B",
        "Question 1: Peru?\nAnswer: Lima\nQuestion 2: Chile?\nAnswer: Santiago",
        "Peru?;\nQuito;0\nLima;1\nChile?;\nSantiago;1\nArica;0",
    ],
)
def test_a_quiz_that_is_written_downwards_is_not_trusted_as_terms(text):
    assert read_text(text).doubt


def test_rows_under_a_different_header_are_not_read_by_the_first():
    first, second = (
        "Question,Right,Wrong\nRed?,roig,blau\n",
        "Question,Wrong,Right\nBlue?,roig,blau\n",
    )
    reading = read_text(first + second + first)
    assert rights(reading) == "roig; roig"
    assert [problem.row for problem in reading.problems] == [3, 4]


def test_a_key_in_another_case_does_not_pick_another_symbol():
    reading = read_text(KEYED + "Iron?,Fe,I,Ir,Fe\nGold?,Ag,Au,Go,Au\nCobalt?,CO,Cb,Ca,Co")
    assert rights(reading) == "Fe; Au" and "“Co”" in reading.problems[0].why


def test_the_seconds_of_a_row_with_no_header_are_not_a_choice():
    [question] = read_text("1,Red?,blau,roig,verd,groc,20,2").questions
    assert question.wrong == ("blau", "verd", "groc")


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
    assert not reading.problems and not reading.doubt
    notes = "\n".join(reading.notes)
    assert all(said in notes for said in ("after saving: 3\n", "“Poll”", "“Open-Ended”"))


def test_blookets_layout():
    header = ["Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"]
    header += ["Time Limit (sec)\n(Max: 300 seconds)", "Correct Answer(s)\n(Only include Answer #)"]
    rows = [[1, "1 + 1?", 3, 1, 2, 20, 3], [2, "1 + 2?", 2, 3, 1, 20, 2], [3]]
    reading = read_text(saved([["Blooket\nImport Template"], header, *rows]))
    assert (rights(reading), reading.problems, reading.doubt) == ("2; 3", (), False)


def test_gimkits_layout():
    header = ["Question", "Correct Answer", "Incorrect Answer 1", "Incorrect Answer 2 (Optional)"]
    reading = read_text(saved([["Gimkit Template"], header, ["1 + 1?", 2, 3, 1], ["2 + 2?", 4]]))
    assert reading.questions == (Question("1 + 1?", ("2",), ("3", "1")), Question("2 + 2?", ("4",)))
    assert not reading.problems and not reading.doubt


@pytest.mark.parametrize("tolerance", ["a bit", "-1", "nan", "inf"])
def test_a_tolerance_has_to_be_a_number(tolerance):
    reading = read_text(f"Question;Answer;Tolerance\nπ?;3,14;{tolerance}\ne?;2,72;± 0,01")
    assert [question.tolerance for question in reading.questions] == [0.01]
    assert tolerance in reading.problems[0].why


def test_a_tick_under_a_heading_chooses_that_heading():
    found = read_text("Statement;True;False\nThe Sun is a star;x;\nThe Moon is a planet;;X\n")
    assert [(q.right, q.wrong) for q in found.questions] == [
        (("True",), ("False",)),
        (("False",), ("True",)),
    ]
    assert found.doubt and not found.problems
    [question] = read_text("question;right answer;wrong answer\nThe unknown?;x;\n").questions
    assert question.right == ("x",)
