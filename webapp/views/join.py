"""How a pupil gets into a room."""

from flask import Blueprint, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Room
from webapp.rooms import hosting, seats
from webapp.store import rooms as store
from webapp.views import attendance, door
from webapp.views.context import limits, rooms
from webapp.web.language import _, explain
from webapp.web.limits import WRONG_CODES
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("join", __name__, url_prefix="/j")


@bp.get("", strict_slashes=False)
def ask_code() -> ResponseReturnValue:
    if code := hosting.tidy_code(request.args.get("code", "")[:40]):
        return go_to(url_for(".page", code=code))
    return render_template("views/join/code.html")


@bp.route("/<code>", methods=["GET", "POST"], strict_slashes=False)
def page(code: str) -> ResponseReturnValue:
    has_cookie = g.had_a_cookie
    guesser = current_person() if has_cookie else str(request.remote_addr)
    if limits().codes.spent(guesser, has_cookie):
        # A newcomer isn't to blame for a shared address, and comes straight back with the cookie.
        again = {} if has_cookie else {"Refresh": "1"}
        return (
            render_template("views/join/code.html", code=code[:40], problem=_(WRONG_CODES)),
            429,
            again,
        )
    room_id = store.with_code(rooms().db, hosting.tidy_code(code))
    if not room_id:
        limits().codes.count(guesser)
        problem = _("No room has that code. Check it on the teacher's screen.")
        return render_template("views/join/code.html", code=code[:40], problem=problem), 404
    room = attendance.note_use(rooms().get(room_id))
    if door.knock(room) is None:
        if request.method != "POST":
            if "with_a_pin" in request.args:
                raise door.NeedsPin("")
            return _form(room)
        try:
            door.enter(room)
        except Refused as refusal:
            return _form(room, explain(refusal)), 422
    return go_to(url_for("play.page", room_id=room_id))


def _form(room: Room, problem: str = "") -> str:
    try:
        seats.check_open(room)
        limits().check_seats(room)
    except Refused as refusal:
        return render_template(
            "views/join/page.html", room=room, closed=problem or explain(refusal)
        )
    return render_template("views/join/page.html", room=room, problem=problem)
