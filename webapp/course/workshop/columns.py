"""The workshop on a class's page: a column for each exercise that is set, or has been worked on."""

from flask import url_for

from core.marking.exercise import Exercise
from webapp.columns import Band, Participant, ResultCell, ResultColumn, ResultGroup, pupil_at
from webapp.course import catalogue
from webapp.course.marking.remarks import written
from webapp.course.workshop.activity import Workshop
from webapp.course.workshop.progress import STUCK_RUNS
from webapp.model import Room
from webapp.server import slow
from webapp.store import workshop as store
from webapp.store.workshop import Progress
from webapp.views.context import rooms
from webapp.web.language import _

Runs = dict[Participant, Progress | None]
"""The latest run of everyone who has begun an exercise, or None if they have run no test."""


@slow.in_turn
def of_exercises(room: Room) -> ResultGroup:
    now_set = room.activity.modules if isinstance(room.activity, Workshop) else ()
    columns, stuck_on = [], dict[Participant, list[str]]()
    worked_on = _runs(room)
    in_order = [key for key in catalogue.built_in() if key in worked_on or key in now_set]
    for exercise in catalogue.find_all(rooms().db, [*in_order, *worked_on, *now_set]):
        runs = worked_on.get(exercise.key, {})
        columns.append(_column(room, exercise, runs))
        for pupil, latest in runs.items():
            if latest and _is_stuck(latest):
                stuck_on.setdefault(pupil, []).append(exercise.name)
    return ResultGroup(
        key="workshop",
        title=_("Workshop"),
        columns=tuple(columns),
        caveat=_("The workshop's figures are what each pupil's browser reported, not marks."),
        concerns={
            pupil: _("Stuck on %(exercise)s", exercise=", ".join(names))
            for pupil, names in stuck_on.items()
        },
        rule=_(
            "They ran an exercise's tests %(runs)s times in a row without passing one more check.",
            runs=STUCK_RUNS,
        ),
    )


def _runs(room: Room) -> dict[str, Runs]:
    db, found = rooms().db, dict[str, Runs]()
    seats = [it for it in room.players.values() if room.is_shared and (it.name or it.alias)]
    made = store.progress(db, [seat.person for seat in seats])
    for seat in seats:
        own = made[seat.person]
        for key in sorted({*own, *store.drafts(db, seat.person)}):
            found.setdefault(key, {})[pupil_at(room, seat.number)] = own.get(key)
    return found


def _column(room: Room, exercise: Exercise, runs: Runs) -> ResultColumn:
    def code_of(pupil: Participant) -> str:
        return url_for("teaching.code", room_id=room.id, number=pupil.seat, key=exercise.key)

    tested = [latest for latest in runs.values() if latest]
    finished = sum(latest.mark == 10 for latest in tested)
    return ResultColumn(
        title=exercise.name,
        when=max((latest.at for latest in tested), default=room.used_at),
        labels=(" · ".join([_("Workshop"), exercise.name, _("Reported by the browser")]),),
        cells={pupil: _cell(latest, code_of(pupil)) for pupil, latest in runs.items()},
        whole_class=ResultCell(f"{finished}/{len(room.players)}", _("Finished")),
    )


def _cell(latest: Progress | None, link: str) -> ResultCell:
    if latest is None:
        return ResultCell("…", _("Not tested"), link=link, values=(_("Not tested"),))
    earned, stuck = latest.mark, _is_stuck(latest)
    # A low figure is no cause for worry while the pupil is getting on.
    band: Band = "high" if earned == 10 else "low" if stuck else "middling"
    detail = _("Stuck") if stuck else _("of 10")
    return ResultCell(written(earned), detail, band, link, values=(written(earned),))


def _is_stuck(latest: Progress) -> bool:
    """Whether a pupil was getting nowhere when they last worked, however long ago that was."""
    return latest.fruitless >= STUCK_RUNS and latest.mark < 10
