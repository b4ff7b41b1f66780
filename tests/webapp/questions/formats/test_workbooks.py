"""xlsx and ods, Kahoot's layout, and the files that must be refused."""

import io
import zipfile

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


def changed(content, *replacements):
    """Replace pieces of text in a zip's paths and files."""
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for old, new in replacements:
        parts = {name.replace(old, new): text.replace(old, new) for name, text in parts.items()}
    return zipped(parts)


ALL_MERGED = '<mergeCells><mergeCell ref="A2:XFD1048576"/></mergeCells>'
ODD = {
    "outside xl": [
        ("xl/workbook", "book/main"),
        ("xl/_rels/workbook", "book/_rels/main"),
        ('"worksheets/', '"/xl/worksheets/'),
    ],
    "strict": [
        ("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"),
        ("schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument"),
    ],
    "an odd font": [("<cellXfs>", '<fonts><font><family val="34"/></font></fonts><cellXfs>')],
    "all merged": [("</sheetData>", f"</sheetData>{ALL_MERGED}")],
    "a far colour": [
        ("</sheetData>", '<row r="1048576"><c r="XFD1048576" s="1"/></row></sheetData>')
    ],
}


@pytest.mark.parametrize("name", ODD)
def test_an_xlsx_that_is_laid_out_oddly(name):
    assert read(changed(xlsx(one=[["q", "a"]]), *ODD[name])).questions == (Question("q", ("a",)),)


def test_an_xlsx_with_backslashes_in_its_paths():
    archive = zipfile.ZipFile(io.BytesIO(xlsx(one=[["q", "a"]])))
    content = zipped({name.replace("/", "\\"): archive.read(name) for name in archive.namelist()})
    assert read(content).questions == (Question("q", ("a",)),)


def test_results_of_formulas_raised_text_and_written_out_dates_in_xlsx():
    raised = '<r><t>2</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r>'
    cells = [
        f'<c t="inlineStr"><is>{raised}</is></c>',
        '<c s="1"><f>1/4</f><v>0.25</v></c>',
        '<c t="str"><f>"a"</f><v>a</v></c>',
        '<c t="d"><v>1992-07-25T00:00:00</v></c>',
        '<c t="str"><f>""</f><v></v></c>',
    ]
    [question] = read(xlsx(one=[["q", *(cell.encode() for cell in cells)]])).questions
    assert question == Question("q", ("2³",), ("25%", "a", "1992-07-25"))


def test_an_xlsx_from_a_mac_counts_days_from_1904():
    content = xlsx(one=[["q", b'<c s="2"><v>32348</v></c>']])
    reading = read(changed(content, ("<sheets>", '<workbookPr date1904="1"/><sheets>')))
    assert reading.questions[0].right == ("1992-07-25",)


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
    "many tags": (xlsx(one=[[b"<c/>" * 1_000_001]]), "too many cells"),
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
