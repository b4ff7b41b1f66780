"""xlsx and ods, Kahoot's layout, and the files that must be refused."""

import pytest

from core.game import Refused
from core.questions.question import Question
from tests.webapp.questions.formats.books import ods, ods_cell, xlsx, zipped
from webapp.questions.formats.findings import FileReading
from webapp.questions.formats.reading import read
from webapp.questions.formats.workbooks import OLD_OFFICE

KAHOOT = [
    "",
    "Question - max 120 characters",
    *(f"Answer {n} - max 75 characters" for n in (1, 2, 3, 4)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
]
either = pytest.mark.parametrize("book", [xlsx, ods])


@either
def test_numbers_read_as_they_were_typed(book):
    reading = read(book(one=[[], ["", "Col·le\nça", 7.0, 0.1 + 0.2, 0, -2.5, 1e15, "007"]]))
    wrong = ("0.3", "0", "-2.5", "1000000000000000", "007")
    assert reading == FileReading((Question("Col·le\nça", ("7",), wrong),))


@either
def test_kahoots_layout(book):
    keys = [2, "1,3", 1.3, "1; 3", 4, ""]
    rows = [[n, "Which?", 3, 1, 2, "", 20, key] for n, key in enumerate(keys, 1)]
    reading = read(book(one=[[], ["", "Quiz template"], *[[]] * 5, KAHOOT, *rows, [7], [8]]))
    several = Question("Which?", ("3", "2"), ("1",))
    assert reading.questions == (Question("Which?", ("1",), ("3", "2")), *[several] * 3)
    assert [problem.row for problem in reading.problems] == [13, 14]
    assert ["Time limit" in note for note in reading.notes] == [False, True]


@either
def test_the_sheet_with_the_questions_is_read_and_the_others_are_named(book):
    reading = read(book(empty=[], Instruccions=[["Pas 1", "Escriu"]], pack=[["q", "a"]]))
    assert reading.questions == (Question("q", ("a",)),)
    assert reading.notes == ("Sheet “Instruccions” was skipped: only one sheet is read.",)


def test_booleans_percentages_dates_and_errors_in_xlsx():
    rows = [
        ["q", True, False, b'<c s="1"><v>0.07</v></c>'],
        ["q", b'<c s="2"><v>33810</v></c>'],
        ["q", "a", b'<c t="e"><v>#DIV/0!</v></c>'],
        ["q", "a", b"<c><f>1+1</f></c>"],
    ]
    reading = read(xlsx(one=rows))
    assert reading.questions == (
        Question("q", ("TRUE",), ("FALSE", "7%")),
        Question("q", ("1992-07-25",)),
    )
    assert [problem.text for problem in reading.problems] == ["q | a | #DIV/0!", "q | a | =1+1"]
    assert reading.notes[0].endswith("into a date: 2")


def test_percentages_errors_and_padding_in_ods():
    half = ods_cell("50 %", 'office:value-type="percentage" office:value="0.5"')
    error = ods_cell("#N/A", 'office:value-type="string" calcext:value-type="error"')
    padding = b'<table:table-cell table:number-columns-repeated="16000"/>'
    reading = read(ods(1_048_000, one=[["q", half, padding], ["q", "a", error], [padding]]))
    assert reading.questions == (Question("q", ("50 %",)),)
    assert [problem.row for problem in reading.problems] == [2]


WIDE = ods_cell("x", 'office:value-type="string" table:number-columns-repeated="16000"')
REFUSED = {
    "far cell": (xlsx(one=[["q", "a"], [b'<c r="XFD1048576"><v>1</v></c>']]), "far from"),
    "repeats": (ods(1_000_000, one=[[WIDE]]), "too many cells"),
    "many rows": (ods(5001, one=[["q", "a"]]), "5,000 questions"),
    "bomb": (zipped({"xl/workbook.xml": bytes(31 * 2**20)}), "once unpacked"),
    "cut short": (xlsx(one=[["q", "a"]])[:-40], "damaged"),
    "bad xml": (xlsx(one=[[b"<c>"]]), "damaged"),
    "missing string": (xlsx(one=[[b'<c t="s"><v>9</v></c>']]), "damaged"),
    "bad xls": (OLD_OFFICE + bytes(range(256)) * 8, "damaged"),
    "docx": (zipped({"word/document.xml": "<document/>"}), "kind of file"),
    "doc": (OLD_OFFICE + "WordDocument\0".encode("utf-16-le"), "kind of file"),
    "locked xlsx": (OLD_OFFICE + "EncryptedPackage\0".encode("utf-16-le"), "password"),
    "locked ods": (ods(manifest="<encryption-data/>", one=[]), "password"),
    "empty": (xlsx(one=[]), "No questions"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals_print_nothing(name, capfd):
    content, why = REFUSED[name]
    with pytest.raises(Refused, match=why):
        read(content)
    assert capfd.readouterr() == ("", "")
