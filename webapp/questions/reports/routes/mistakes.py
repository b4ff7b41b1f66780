"""A pupil's own mistakes, once their game is over, and practising them."""

from itertools import islice

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Room, Round
from webapp.questions.reports import again
from webapp.questions.reports.archive import Archive, Filed, Heading
from webapp.questions.reports.routes.context import consult
from webapp.server import slow
from webapp.store import practice
from webapp.views.context import add_room, registry, rooms, seated, shelf
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("mistakes", __name__, url_prefix="/t/<room_id>/mistakes")

LOOKED_BACK = 5  # of a pupil's games, each of which can take a second to read


@bp.get("")
def page(room_id: str) -> str:
    room = seated(room_id)
    report, headings = _own_report(room)
    return slow.run(
        render_template,
        "questions/reports/mistakes.html",
        room=room,
        report=report,
        headings=headings,
        link=practice.link_behind(rooms().db, room.id),
    )


@bp.post("")
def practise(room_id: str) -> ResponseReturnValue:
    """Start a revision of someone's mistakes. It is in no report of the teacher's."""
    report, _headings = _own_report(seated(room_id))
    if not (report and report.mistakes and report.heading.setup):
        abort(404)
    plan = again.plan_of(registry(), shelf(), report.heading.setup, report.mistakes)
    # No shelf has this pack, so playing again keeps these questions.
    room = add_room(again.alone(current_person(), plan, again.WHOLE_PACK | {"pack": "mistakes"}))
    return go_to(url_for("play.page", room_id=room.id))


def _own_report(room: Room) -> tuple[Filed | None, list[Heading]]:
    """Return someone's own report, but none during a game, which may ask the same questions."""
    seat = room.seat_of(current_person()) or abort(404)
    played = room.activity
    standing = played.standing_of(seat.number) if isinstance(played, Round) else None
    if standing and not standing.game.turns.over:
        raise Refused("You can go over your mistakes when your game is over.")
    key = request.args.get("report") or (str(played.number + 1) if standing else "")

    def read(archive: Archive) -> tuple[Filed | None, list[Heading]]:
        return _find(archive, key, seat.number), list(archive.games.values())

    return consult(room, read)


def _find(archive: Archive, key: str, seat: int) -> Filed | None:
    """Return a seat's report of that game, or else of the last one in which it was asked."""
    if key in archive.games:
        return archive.report(key).of(seat)
    latest = islice(archive.played_by(seat), LOOKED_BACK)
    reports = (archive.report(other).of(seat) for other in latest)
    return next((report for report in reports if report.given), None)
