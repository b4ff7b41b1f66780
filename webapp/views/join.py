"""How a pupil gets into a room."""

from flask import Blueprint, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Table
from webapp.store import tables as store
from webapp.tables import rooms, seats
from webapp.views import attendance
from webapp.views.context import limits, tables
from webapp.web import forms
from webapp.web.language import _, explain
from webapp.web.limits import WRONG_CODES
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("join", __name__, url_prefix="/j")


@bp.get("", strict_slashes=False)
def ask_code() -> ResponseReturnValue:
    if code := rooms.tidy_code(request.args.get("code", "")[:40]):
        return go_to(url_for(".page", code=code))
    return render_template("views/join/code.html")


@bp.route("/<code>", methods=["GET", "POST"], strict_slashes=False)
def page(code: str) -> ResponseReturnValue:
    has_cookie = not session.modified  # or else it is being given one with this reply
    guesser = current_person() if has_cookie else str(request.remote_addr)
    if limits().codes.spent(guesser, has_cookie):
        # A newcomer isn't to blame for a shared address, and comes straight back with the cookie.
        again = {} if has_cookie else {"Refresh": "1"}
        return (
            render_template("views/join/code.html", code=code[:40], problem=_(WRONG_CODES)),
            429,
            again,
        )
    table_id = store.with_code(tables().db, rooms.tidy_code(code))
    if not table_id:
        limits().codes.count(guesser)
        problem = _("No room has that code. Check it on the teacher's screen.")
        return render_template("views/join/code.html", code=code[:40], problem=problem), 404
    table = attendance.note_use(tables().get(table_id))
    person, form = current_person(), request.form
    try:
        if "was" in form:
            table = tables().change(
                table_id, seats.ask_back, person, forms.number(form, "was", 0, 999)
            )
        elif request.method == "POST":
            if not table.seat_of(person):
                limits().check_seats(table)
            table = tables().change(table_id, seats.join, person, form.get("name", ""))
    except Refused as refusal:
        return _form(table, explain(refusal)), 422
    seat = table.seat_of(person)
    if seat and (seat.status != "asking" or request.method == "POST"):
        return go_to(url_for("play.page", table_id=table_id))
    return _form(table)


def _form(table: Table, problem: str = "") -> str:
    try:
        seats.check_open(table)
        limits().check_seats(table)
    except Refused as refusal:
        return render_template("views/join/page.html", table=table, closed=explain(refusal))
    return render_template("views/join/page.html", table=table, problem=problem)
