"""Puts a class's marks and comments in Moodle's worksheet, and says whose they were taken to be."""

import html
import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from statistics import fmean
from typing import NamedTuple

from core.game import Refused
from core.rounding import rounded
from webapp.course.marking import matching
from webapp.course.marking.names import MOODLE
from webapp.course.marking.pupils import MarkedPupil
from webapp.course.marking.remarks import written
from webapp.course.marking.worksheet import Worksheet, number_in
from webapp.web.language import N_, _

NO_ROW = N_("These have a mark, but no row in the worksheet:")
NO_WORK = N_("These have no work here, so their rows are as they were:")
NOTHING_FOUND = N_("These get 0, since no exercise was found in what they handed in:")
REPLACED = N_("These had another grade, which has been replaced:")
NO_COLUMN = N_("The worksheet has no column for comments, so these are only in the feedback:")


class Grade(NamedTuple):
    pupil: str  # their name here
    row: str  # and in Moodle
    text: str


class Filled(NamedTuple):
    content: bytes
    grades: list[Grade]
    remarks: dict[str, list[str]]  # the names that each sentence is about


def fill(sheet: Worksheet, pupils: Sequence[MarkedPupil]) -> Filled:
    """Give each pupil's row the average of their marks, on the worksheet's scale."""
    owners = _owners(sheet, pupils)
    if not owners:
        raise Refused("No row of the worksheet is one of these pupils. Is it another assignment's?")
    cells, grades, replaced = {}, [], []
    for place, number in sorted(owners.items()):
        row, pupil = sheet.rows[place], pupils[number]
        grade = rounded(fmean(work.mark for work in pupil.works) * sheet.maximum / 10, 2)
        text = cells[place, sheet.grade] = f"{grade:.2f}".replace(".", sheet.point)
        grades.append(Grade(pupil.name, sheet.name_at(place), text))
        if row[sheet.grade].strip() and number_in(row[sheet.grade]) != grade:
            replaced.append(f"{pupil.name} ({row[sheet.grade]} → {text})")
        if sheet.comments is not None:
            cells[place, sheet.comments] = _comments(pupil, row[sheet.comments])
    graded = [pupil for number, pupil in enumerate(pupils) if number in owners.values()]
    remarks = {
        NO_ROW: [it.name for number, it in enumerate(pupils) if number not in owners.values()],
        NO_WORK: [sheet.name_at(place) for place in sheet.participants if place not in owners],
        NOTHING_FOUND: [it.name for it in graded if all(work.is_missing for work in it.works)],
        REPLACED: replaced,
        NO_COLUMN: [it.name for it in graded if it.comment and sheet.comments is None],
    }
    told = {_(sentence): names for sentence, names in remarks.items() if names}
    return Filled(sheet.with_cells(cells), grades, told)


def name_after(given: str) -> str:
    """Name the filled worksheet.

    >>> name_after("Grades-2n B.csv")
    'Grades-2n B-marked.csv'
    """
    return f"{PurePath(given).stem}-marked.csv"


def _owners(sheet: Worksheet, pupils: Sequence[MarkedPupil]) -> dict[int, int]:
    """Return the pupil of each row that has one. Only work without Moodle's number goes by name."""
    claims = [(place, n) for n, pupil in enumerate(pupils) for place in _rows_of(sheet, pupil)]
    owners = dict(claims)
    free = [place for place in sheet.participants if place not in owners]
    others = [n for n, pupil in enumerate(pupils) if not MOODLE.fullmatch(pupil.prefix)]
    pairs = matching.pairs([pupils[n].name for n in others], [sheet.name_at(it) for it in free])
    # A row that two folders claim, as in two downloads of one assignment, is for neither.
    disputed = {place for place, n in claims if owners[place] != n}
    sure = {place: n for place, n in owners.items() if place not in disputed}
    return sure | {free[b]: others[a] for a, b in pairs.items()}


def _rows_of(sheet: Worksheet, pupil: MarkedPupil) -> list[int]:
    """Return the row with the number of a pupil's folder, or those of the group that it names."""
    if not (folder := MOODLE.fullmatch(pupil.prefix)):
        return []
    # A group's folder has the group's number, which may be some participant's too.
    name = _letters(folder[2])
    members = [
        place
        for place in sheet.participants
        if name in map(_letters, sheet.rows[place][sheet.grade - 2 : sheet.grade])
        and name != _letters(sheet.name_at(place))
    ]
    own = [place for place, number in sheet.participants.items() if number == folder[3]]
    return members if name and members else own


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name))


def _comments(pupil: MarkedPupil, earlier: str) -> str:
    """Return the cell of comments, which Moodle shows as HTML. What Moodle had there stays."""
    marks = [f"{work.exercise.name}: {written(work.mark)} / 10" for work in pupil.works]
    ours = "|".join(re.escape(work.exercise.name) for work in pupil.works)
    earlier = re.sub(rf"(<p>|<br>)?({ours}): [\d.,]+ / 10(</p>)?", "", earlier).strip()
    shown = html.unescape(re.sub("<[^<>]*>", "", earlier))
    is_there = "".join(shown.split()).endswith("".join(pupil.comment.split()))
    return earlier + "".join(_paragraphs("" if is_there else pupil.comment, "\n".join(marks)))


def _paragraphs(*texts: str) -> Iterator[str]:
    r"""Write texts as HTML, in which no spreadsheet would find a formula.

    >>> print(*_paragraphs("", "Bé;=1\n  a<b"))
    <p>Bé;&#61;1<br>&nbsp; a&lt;b</p>
    """
    for text in filter(None, texts):
        escaped = html.escape(text, quote=False).replace("  ", "&nbsp; ").replace("\n", "<br>")
        yield "<p>" + re.sub(r"""(?<=[,;])['"\s=+@-]*[=+@-]""", _as_numbers, escaped) + "</p>"


def _as_numbers(found: re.Match[str]) -> str:
    return "".join(f"&#{ord(character)};" for character in found[0])
