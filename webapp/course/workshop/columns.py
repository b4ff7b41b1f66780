"""The workshop on a class's page: a column for whatever is set, or has been worked on.

The course's four and the teacher's own exercises have one each, and the rest one for each chapter.
The spreadsheet has one for every exercise.
"""

from collections.abc import Sequence

from flask import url_for

from core.marking.exercise import Exercise
from webapp.columns import Band, Participant, ResultCell, ResultColumn, ResultGroup, pupil_at
from webapp.course import catalogue
from webapp.course.marking.remarks import written
from webapp.course.workshop import choosing
from webapp.course.workshop.activity import Workshop
from webapp.course.workshop.path import Journey, journey_of
from webapp.course.workshop.progress import STUCK_RUNS
from webapp.course.workshop.tasks import task_title
from webapp.model import Room
from webapp.server import slow
from webapp.store.exercises import own_or_deleted
from webapp.views.context import rooms
from webapp.web.language import _

Journeys = dict[Participant, Journey]


@slow.in_turn
def of_exercises(room: Room) -> ResultGroup:
    db = rooms().db
    seats = [it for it in room.players.values() if room.is_shared and (it.name or it.alias)]
    pupils = {pupil_at(room, seat.number): journey_of(db, seat.person) for seat in seats}
    in_use = set(room.activity.modules if isinstance(room.activity, Workshop) else ())
    for journey in pupils.values():
        in_use.update(journey.made, journey.written)
    groups = _groups(room, in_use)
    stuck_on = {
        pupil: [_name(it) for title, group in groups for it in group if _is_stuck(journey, it)]
        for pupil, journey in pupils.items()
    }
    columns = [
        _column(room, title, group, pupils)
        for title, group in groups
        if any(it.key in in_use for it in group)
    ]
    return ResultGroup(
        key="workshop",
        title=_("Workshop"),
        columns=tuple(columns),
        caveat=_("The workshop's figures are what each pupil's browser reported, not marks."),
        concerns={
            pupil: _("Stuck on %(exercise)s", exercise=", ".join(names))
            for pupil, names in stuck_on.items()
            if names
        },
        rule=_(
            "They ran an exercise's tests %(runs)s times in a row without passing one more check.",
            runs=STUCK_RUNS,
        ),
    )


def _groups(room: Room, in_use: set[str]) -> list[tuple[str, Sequence[Exercise]]]:
    """Return each possible column's title and exercises. Spreadsheets expect the course's first."""
    db, course = rooms().db, catalogue.of_the_course()
    own = catalogue.find_all(db, sorted(in_use & own_or_deleted(db, room.host)))
    chapters = [it for it in catalogue.chapters() if it.exercises != course]
    return [
        *((it.name, [it]) for it in course),
        *((choosing.heading_of(it), it.exercises) for it in chapters),
        *((_name(it), [it]) for it in own),
    ]


def _name(exercise: Exercise) -> str:
    return exercise.name if exercise in catalogue.of_the_course() else task_title(exercise)


def _column(
    room: Room, title: str, exercises: Sequence[Exercise], pupils: Journeys
) -> ResultColumn:
    cells = {}
    for pupil, journey in pupils.items():
        if latest := journey.latest_of(exercises):
            link = url_for("teaching.code", room_id=room.id, number=pupil.seat, key=latest.key)
            cells[pupil] = _cell(journey, exercises, link)
    runs = (own.made[it.key] for own in pupils.values() for it in exercises if it.key in own.made)
    finished = sum(own.count_done(exercises) == len(exercises) for own in pupils.values())
    return ResultColumn(
        title=title,
        when=max((run.at for run in runs), default=room.used_at),
        labels=tuple(
            " · ".join([_("Workshop"), it.name, _("Reported by the browser")]) for it in exercises
        ),
        cells=cells,
        whole_class=ResultCell(f"{finished}/{len(room.players)}", _("Finished")),
    )


def _cell(journey: Journey, exercises: Sequence[Exercise], link: str) -> ResultCell:
    values = tuple(_value(journey, it) for it in exercises)
    done, stuck = journey.count_done(exercises), any(_is_stuck(journey, it) for it in exercises)
    if not any(it.key in journey.made for it in exercises):
        return ResultCell("…", _("Not tested"), link=link, values=values)
    # A low figure is no cause for worry while the pupil is getting on.
    band: Band = "high" if done == len(exercises) else "low" if stuck else "middling"
    if len(exercises) == 1:
        text, detail = values[0], _("of 10")
    else:
        text, detail = f"{done}/{len(exercises)}", _("completed")
    return ResultCell(text, _("Stuck") if stuck else detail, band, link, values)


def _value(journey: Journey, exercise: Exercise) -> str:
    if latest := journey.made.get(exercise.key):
        return written(latest.mark)
    return _("Not tested") if exercise.key in journey.written else ""


def _is_stuck(journey: Journey, exercise: Exercise) -> bool:
    """Whether a pupil was getting nowhere when they last worked, however long ago that was."""
    latest = journey.made.get(exercise.key)
    return latest is not None and latest.fruitless >= STUCK_RUNS and latest.mark < 10
