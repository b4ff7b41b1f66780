"""What a pupil finds at a practice link."""

from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Seat, Table
from webapp.questions.reports import practising
from webapp.questions.revision.kind import Revising
from webapp.store import practice
from webapp.store.practice import Link, Practice
from webapp.tables import rooms, seats
from webapp.views.context import games, limits, shelf, tables
from webapp.web import forms
from webapp.web.language import explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("practice", __name__)


@bp.route("/p/<code>", methods=["GET", "POST"], strict_slashes=False)
def page(code: str) -> ResponseReturnValue:
    link = practice.with_code(tables().db, rooms.tidy_code(code)) or abort(404)
    room, kinds = tables().get(link.room_id), []
    try:
        kinds = _games_on_offer(link, room)
        if request.method == "POST":
            return go_to(url_for("play.page", table_id=_table(link, room, kinds).id))
    except Refused as refusal:
        return _form(link, room, kinds, explain(refusal)), 422 if request.method == "POST" else 200
    return _form(link, room, kinds)


@bp.before_app_request
def guard_what_was_begun() -> None:
    """A practice is a table like any other, so its own routes know nothing of its link."""
    plays = request.endpoint in ("play.move", "play.again")
    if not (request.view_args and (plays or request.blueprint == "mistakes")):
        return
    table = tables().get(request.view_args["table_id"])
    if not table.room and (link := practice.link_behind(tables().db, table.id)):
        room = tables().get(link.room_id)
        if plays:
            _check_open(link, room)
        else:
            practising.check_no_quiz(room)


def _check_open(link: Link, room: Table) -> None:
    seat = room.seat_of(current_person())
    if seat and seat.status == "removed":
        raise Refused("The teacher has taken you out of this room.")
    if not link.is_open:
        raise Refused("The teacher has closed this practice.")
    practising.check_no_quiz(room)


def _games_on_offer(link: Link, room: Table) -> list[Revising]:
    _check_open(link, room)
    if kinds := practising.games_for(games(), shelf(room.host), link.pack):
        return kinds
    raise Refused("The teacher has closed this practice.")


def _table(link: Link, room: Table, kinds: list[Revising]) -> Table:
    """The one that they have under way, or else a new one."""
    if (last := _last(link)) and not last.over:
        return last
    person, by_name = current_person(), {kind.about.name: kind for kind in kinds}
    kind = by_name[forms.choice(request.form, "kind", by_name, default=kinds[0].about.name)]
    limits().tables.check(person)
    table = practising.table_for(person, kind, shelf(room.host), link)
    seat = _seat(room) or _enrol(room)
    tables().add(table)
    practice.add(tables().db, link, Practice(table.id, seat.number))
    limits().tables.count(replace(table, host=person))
    return table


def _enrol(room: Table) -> Seat:
    limits().check_seats(room)
    name = request.form.get("name", "")
    return _seat(tables().change(room.id, seats.enrol, current_person(), name)) or abort(404)


def _seat(room: Table) -> Seat | None:
    seat = room.seat_of(current_person())
    return seat if seat and seat.status == "in" else None


def _last(link: Link) -> Table | None:
    table_id = practice.latest(tables().db, link, current_person())
    return tables().get(table_id) if table_id else None


def _form(link: Link, room: Table, kinds: list[Revising], problem: str = "") -> str:
    return render_template(
        "questions/reports/practice.html",
        link=link,
        seat=_seat(room),
        last=_last(link),
        games=[kind.about for kind in kinds],
        problem=problem,
    )
