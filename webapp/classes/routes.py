"""A class's page, its spreadsheet and each pupil's page, for the room's host."""

from flask import Blueprint, Response, abort, render_template, request

from webapp.classes import rounds
from webapp.classes.gradebook import Gradebook, latest_first
from webapp.columns import pupil_at
from webapp.model import Room
from webapp.server import slow
from webapp.views.context import registry, seated_or_host
from webapp.web import spreadsheet
from webapp.web.replies import download
from webapp.web.visitor import current_person

bp = Blueprint("classes", __name__, url_prefix="/t/<room_id>")


@bp.get("/progress")
def page(room_id: str) -> str:
    book = _gradebook(_own(room_id))
    only = next((group for group in book.filled if group.key == request.args.get("only")), None)
    shown = [only] if only else book.filled
    return slow.run(
        render_template,
        "classes/page.html",
        room=book.room,
        book=book,
        only=only,
        shown=shown,
        columns=latest_first(shown),
    )


@bp.get("/progress.csv")
def file(room_id: str) -> Response:
    rows = _gradebook(_own(room_id)).sheet()
    return download(slow.run(spreadsheet.to_csv, rows), "progress.csv", "text/csv")


@bp.get("/progress/<int(max=9999):number>")
def pupil(room_id: str, number: int) -> str:
    room = _own(room_id)
    wanted = pupil_at(room, number) if number < len(room.seats) else abort(404)
    book = _gradebook(room)
    row = next((row for row in book.rows if row.pupil == wanted), None) or abort(404)
    return slow.run(render_template, "classes/pupil.html", room=room, book=book, row=row)


def _own(room_id: str) -> Room:
    """Return a room, shared or not, if the person asking is its host."""
    room = seated_or_host(room_id)
    return room if room.is_host(current_person()) else abort(403)


def _gradebook(room: Room) -> Gradebook:
    """Gather a room's results. The features' order is that of the spreadsheet, which is public."""
    groups = [read(room) for feature in registry().features for read in feature.results]
    shown = {number for group in groups for number in group.rounds}
    return Gradebook(room, (*groups, slow.run(rounds.of_rounds, room, but=shown)))
