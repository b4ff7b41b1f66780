"""Cells are read as the teacher sees them, also in files that LibreOffice saved."""

import pytest

from tests.webapp.questions.formats.libreoffice.make import EXPORTED, HERE
from webapp.questions.formats.reading import read
from webapp.questions.formats.workbooks import number_formats
from webapp.web import language

SEEN = {
    "ca": "1/3|0,67|1 1/2|2,50 €|12,5%|-3,5|007|12.000|42,2 km|25/07/1992|09:05|6,02E+23|sí|no",
    "en": "1/3|0.67|1 1/2|2.50 €|12.5%|-3.5|007|12,000|42.2 km|25/07/1992|09:05|6.02E+23|sí|no",
}
each_kind = pytest.mark.parametrize("kind", ["xlsx", "xls", "ods", "csv"])
each_locale = pytest.mark.parametrize("code", SEEN)


@each_kind
@each_locale
def test_formatted_cells(code, kind):
    with language.speaking(code), language.unfenced():
        reading = read((HERE / f"typed-{code}.{kind}").read_bytes())
    *numbers, last = reading.questions
    assert "|".join(answer for each in numbers for answer in each.right + each.wrong) == SEEN[code]
    assert (last.text, last.wrong, reading.problems) == ("if x:\n    y", ("col·legi",), ())
    if kind != "csv":  # which keeps neither
        assert last.right == ("2³",)
        assert [note[-3:] for note in reading.notes] == [": 5", ": 6"]  # a date, and a hidden row


@each_kind
@each_locale
def test_an_export_that_was_saved_again(code, kind):
    reading = read((HERE / f"exported-{code}.{kind}").read_bytes())
    assert (reading.questions[:-1], reading.problems) == (EXPORTED[:-1], ())
    # LibreOffice has made a date of 1/3, which can only be pointed out.
    assert [note[-7:] for note in reading.notes] == ["date: 7"]


@pytest.mark.parametrize(
    ("number", "code", "seen"),
    [
        (2.675, "0.00", "2.68"),
        (0.5, "0", "1"),
        (-0.001, "0.00", "0.00"),
        (2.5, "#.##", "2.5"),
        (-2.5, "#,##0.00 [$€-403];[Red]-#,##0.00 [$€-403]", "-2.50 €"),
        (-2.5, "0.0;[Red]0.0", "-2.5"),
        (1234.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$1,234.50"),
        (2_500_000, '0.0,," M"', "2.5 M"),
        (5 / 3, "?/?", "5/3"),
        (0.5, "# ?/8", "4/8"),
        (0.2, "# ??/100", "20/100"),
        (2, "# ?/?", "2"),
        (0.00099999, "0.0E+00", "1.0E-03"),
        (20, 'General" °C"', "20 °C"),
        (7, "@", "7"),
        (1, '[=1]0" day";0" days"', "1 day"),
        (33810, '[$-403]d" de "mmmm', "25 de juliol"),
        (33810, "[$-F800]dddd, mmm d, yy", "Saturday, Jul 25, 92"),
        (0.75, "h:mm AM/PM", "6:00 PM"),
        (1.5, "[h]:mm", "36:00"),
        (83.4 / 86400, "mm:ss.0", "01:23.4"),
        (-1, "d/m/yy", "-1"),
    ],
)
def test_format_codes(number, code, seen):
    assert number_formats.shown(number, code).text == seen


def test_a_mac_workbook_counts_days_from_1904():
    assert number_formats.shown(1, "d/m/yyyy", from_1904=True).text == "2/1/1904"
