"""Moodle's grading worksheet comes back with grades and comments, and nothing else changed."""

import csv
import io

import pytest

from core.game import Refused
from tests.homework import ENGLISH, as_csv, worksheet_of
from webapp.course import catalogue
from webapp.course.marking import grades, worksheet
from webapp.course.marking.pupils import Homework, MarkedPupil

CATALAN = [
    "Identificador|Nom complet|Número ID|Departament|Estat|Qualificació|Qualificació màxima|Flux"
    "|Es pot canviar|Darrera modificació (tramesa)|Text en línia|Darrera modificació|Comentaris",
    'Participant7|Núria Puig||2|Tramès||20,00|Sense|Sí|dilluns, 5 d’octubre 2026, 9:05|a;"b"\nc|-|',
    "Participant8|Pau Vila||2|Res|12,50|20,00|Sense|No|-||dimarts, 6 d’octubre 2026, 9:05|Tard",
]
CATALAN = [line.split("|") for line in CATALAN]


def pupil(name, *marks, number=None, comment=""):
    exercises = catalogue.of_the_course()
    works = tuple(Homework(it, (), given_mark=n) for it, n in zip(exercises, marks, strict=False))
    prefix = f"{name}_{number}_assignsubmission_file/" if number else f"{name}/"
    return MarkedPupil(name, prefix, works, comment=comment)


def fill(content, *pupils):
    filled = grades.fill(worksheet.read("g.csv", content), pupils)
    return list(csv.reader(io.StringIO(filled.content.decode("utf-8-sig"), newline=""))), filled


def remark(filled, words):
    return next((names for it, names in filled.remarks.items() if words in it), [])


def test_the_average_goes_in_on_the_worksheet_s_scale_and_the_rest_stays():
    rows, filled = fill(as_csv(CATALAN), pupil("Nuri", 10, 7.5, 9, number=7, comment="Molt bé"))
    expected = [list(row) for row in CATALAN]
    expected[1][5] = "17,67"
    expected[1][-1] = (
        "<p>Molt bé</p><p>TaulerSE: 10 / 10<br>iter_serps: 7.5 / 10<br>PartidaSE: 9 / 10</p>"
    )
    assert rows == expected
    assert [*filled.remarks.values()] == [["Pau Vila"]]


def in_one_column(rows):
    return as_csv([[as_csv([row]).decode("utf-8-sig").strip()] for row in rows], ";")


SAVED_AGAIN = {
    "semicolons": lambda rows: as_csv(rows, ";", "cp1252"),
    "Unicode text": lambda rows: as_csv(rows, "\t", "utf-16"),
    "one column": in_one_column,
    "a title and empty rows": lambda rows: as_csv([["2n B"], [""] * 13, *rows, [], [""] * 13]),
    "sep=": lambda rows: b"sep=;\r\n" + as_csv(rows, ";", "utf-8"),
    "short rows": lambda rows: as_csv([row if row[-1] else row[:-1] for row in rows]),
    "a maximum without decimals": lambda rows: as_csv(rows).replace(b'"20,00"', b"20"),
}


@pytest.mark.parametrize("way", SAVED_AGAIN)
def test_a_worksheet_that_a_spreadsheet_saved_goes_back_as_moodle_takes_it(way):
    rows, _ = fill(SAVED_AGAIN[way](CATALAN), pupil("Nuri", 5.5, number=7))
    assert rows[1][5].replace(",", ".") == "11.00" and "5.5 / 10" in rows[1][-1]
    assert (rows[0], rows[1][7:-1], rows[2][:6]) == (CATALAN[0], CATALAN[1][7:-1], CATALAN[2][:6])


def test_a_comma_is_written_only_where_moodle_wrote_one():
    anna, rows = pupil("Anna", 8.8, number=1000), worksheet_of(["Anna"])
    assert fill(as_csv(rows), anna)[0][1][4] == "88.00"
    rows[1][5] = "100,00"
    assert fill(as_csv(rows, ";"), anna)[0][1][4] == "88.00"


def test_what_moodle_had_is_kept_or_told_and_filling_twice_repeats_nothing():
    pau = pupil("Pau Vila", 5, number=8, comment="👍")
    rows, filled = fill(as_csv(CATALAN), pau)
    assert rows[2][-1] == "Tard<p>👍</p><p>TaulerSE: 5 / 10</p>"
    assert remark(filled, "replaced") == ["Pau Vila (12,50 → 10,00)"]
    again, refilled = fill(filled.content, pau)
    assert again == rows and not remark(refilled, "replaced")


def test_a_comment_is_text_to_moodle_and_to_a_spreadsheet():
    rows, _ = fill(as_csv(CATALAN), pupil("N", 5, number=7, comment="=1+1,@x\n<script>"))
    assert rows[1][-1].startswith("<p>=1+1,&#64;x<br>&lt;script&gt;</p>")


def test_without_a_column_for_comments_none_is_written_over():
    short = [row[:-1] for row in CATALAN]
    rows, filled = fill(as_csv(short), pupil("Nuri", 5, number=7, comment="Bé"))
    assert rows[1][6:] == short[1][6:] and remark(filled, "no column") == ["Nuri"]


def test_moodle_s_number_decides_and_other_work_goes_by_a_name_beyond_doubt():
    sheet = as_csv(
        worksheet_of(["Pau Vila", "Pau Vila", "Puig, Núria", "Ona Pla", "Ona Mas", "Ot"])
    )
    rows, filled = fill(
        sheet,
        pupil("Pau Vila", 1, number=1001),
        pupil("Nuria Puig", None),
        pupil("Ona", 3),
        pupil("Ot", 4, number=55),
    )
    assert [row[4] for row in rows[1:]] == ["", "10.00", "0.00", "", "", ""]
    assert remark(filled, "no row") == ["Ona", "Ot"]
    assert remark(filled, "no work") == ["Pau Vila", "Ona Pla", "Ona Mas", "Ot"]
    assert remark(filled, "get 0") == ["Nuria Puig"]


def test_a_group_s_work_goes_to_its_members_and_not_to_whoever_has_its_number():
    groups = ["Group", "Grup: A", "Grup: A", "Grup B"]
    sheet = [
        [*it[:4], group, *it[4:]] for it, group in zip(worksheet_of("abc"), groups, strict=True)
    ]
    rows, _ = fill(as_csv(sheet), pupil("Grup A", 7, number=1002))
    assert [row[5] for row in rows[1:]] == ["70.00", "70.00", ""]


def test_anonymous_marking_has_no_names():
    sheet = [[row[0], *row[3:]] for row in worksheet_of("ab")]
    rows, filled = fill(as_csv(sheet), pupil("Participant", 7, number=1001))
    assert rows[2][2] == "70.00" and remark(filled, "no work") == ["Participant 1000"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "columns of Moodle's"),
        (as_csv([ENGLISH]), "columns of Moodle's"),
        (as_csv([["Name", "Mark"], ["Anna", "7"]]), "columns of Moodle's"),
        (as_csv([row[::-1] for row in CATALAN]), "columns of Moodle's"),
        (as_csv([row[:5] + row[6:] for row in worksheet_of("a")]), "with a maximum grade"),
        (as_csv(worksheet_of("ab")).replace(b"100.00", b'"No\nYes"'), "scale of words"),
        (as_csv(worksheet_of("ab")).replace(b"Participant 1", b"Participant 2"), "another"),
        (b"PK\x03\x04", "isn't a CSV"),
        (b"," * 6 * 2**20, "more than 5 MB"),
    ],
    ids=range(9),
)
def test_what_is_not_this_class_s_worksheet_is_refused_with_the_cause(content, words):
    with pytest.raises(Refused, match=words):
        fill(content, pupil("a", 5, number=1000))
