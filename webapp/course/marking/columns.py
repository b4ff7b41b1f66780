"""Homework on a class's page: a column for each exercise of each marking that is linked to it."""

from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from flask import url_for

from core.rounding import rounded
from webapp.columns import Participant, ResultCell, ResultColumn, ResultGroup, band_of, pupil_at
from webapp.course.marking import matching, stored
from webapp.course.marking.pupils import Homework, MarkedPupil
from webapp.course.marking.remarks import written
from webapp.model import Room
from webapp.server import slow
from webapp.store import markings as store
from webapp.views.context import rooms
from webapp.web.direction import listed
from webapp.web.language import _
from webapp.web.visitor import current_person

PASS = 5  # out of 10


def of_homework(room: Room) -> ResultGroup:
    return slow.run(_group, room)


def _group(room: Room) -> ResultGroup:
    columns: list[ResultColumn] = []
    omissions, latest = [], dict[Participant, float]()
    with rooms().db.snapshot() as db:
        for marking in store.of_class(db, room.id):
            pupils = stored.pupils(db, marking.id)
            seats = matching.seats_for(room, pupils)
            owners = {number: pupil_at(room, seat.number) for number, seat in seats.items()}
            columns += _columns(room, marking, pupils, owners)
            for number, owner in owners.items():
                if pupils[number].done:
                    latest[owner] = rounded(fmean(work.mark for work in pupils[number].works), 1)
            if left := [pupil.name for number, pupil in enumerate(pupils) if number not in owners]:
                message = _(
                    "In “%(work)s”, these names match no single pupil, and are left out:",
                    work=marking.name,
                )
                omissions.append(f"{message} {listed(left)}")
    return ResultGroup(
        key="homework",
        title=_("Homework"),
        columns=tuple(columns),
        omissions=tuple(omissions),
        concerns={
            pupil: _("%(mark)s in their latest homework", mark=written(mark))
            for pupil, mark in latest.items()
            if mark < PASS
        },
        rule=_("The average of their latest homework is under 5."),
    )


def _columns(
    room: Room, marking: store.Marking, pupils: list[MarkedPupil], owners: dict[int, Participant]
) -> Iterator[ResultColumn]:
    def link(endpoint: str, number: int | None = None) -> str:
        """Give an address of the marking, which an assistant's browser can't open."""
        is_own = room.host == current_person()
        return url_for(endpoint, marking_id=marking.id, number=number) if is_own else ""

    for place, first in enumerate(pupils[0].works):
        works = {number: pupils[number].works[place] for number in owners}
        marks = [work.mark for work in works.values() if work.done]
        mean = rounded(fmean(marks), 1) if marks else None
        yield ResultColumn(
            title=first.exercise.name,
            detail=marking.name,
            when=marking.touched,
            link=link("marking.page"),
            labels=(f"{_('Homework')} · {marking.name} · {first.exercise.name}",),
            cells={owners[n]: _cell(work, link("marking.pupil", n)) for n, work in works.items()},
            whole_class=None if mean is None else _mark(mean, _("Average")),
        )


def _cell(work: Homework, link: str) -> ResultCell:
    if not work.done:
        return ResultCell("…", _("Not marked"), link=link)
    if work.is_missing:
        return replace(_mark(0, _("missing")), link=link, is_work=False)
    return replace(_mark(work.mark, _("of 10")), link=link)


def _mark(mark: float, detail: str) -> ResultCell:
    return ResultCell(written(mark), detail, band_of(10 * mark), values=(written(mark),))
