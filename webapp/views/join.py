"""How a pupil gets into a room."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp import forms
from webapp.language import _, explain
from webapp.model import Table
from webapp.store import tables as store
from webapp.tables import rooms, seats
from webapp.views.context import current_person, go_to, hall

bp = Blueprint("join", __name__, url_prefix="/j")


@bp.get("", strict_slashes=False)
def ask_code() -> ResponseReturnValue:
    if code := rooms.tidy_code(request.args.get("code", "")[:40]):
        return go_to(url_for(".page", code=code))
    return render_template("room/code.html")


@bp.route("/<code>", methods=["GET", "POST"], strict_slashes=False)
def page(code: str) -> ResponseReturnValue:
    table_id = store.with_code(hall().db, rooms.tidy_code(code))
    if not table_id:
        problem = _("No room has that code. Check it on the teacher's screen.")
        return render_template("room/code.html", code=code[:40], problem=problem), 404
    table, person, form = hall().get(table_id), current_person(), request.form
    try:
        if "was" in form:
            table = hall().change(
                table_id, seats.ask_back, person, forms.number(form, "was", 0, 999)
            )
        elif request.method == "POST":
            table = hall().change(table_id, seats.join, person, form.get("name", ""))
    except Refused as refusal:
        return _form(table, explain(refusal)), 422
    seat = table.seat_of(person)
    if seat and (seat.status != "asking" or request.method == "POST"):
        return go_to(url_for("play.page", table_id=table_id))
    return _form(table)


def _form(table: Table, problem: str = "") -> str:
    try:
        seats.check_open(table)
    except Refused as refusal:
        return render_template("room/join.html", table=table, closed=explain(refusal))
    return render_template("room/join.html", table=table, problem=problem)
