"""The host's controls over one seat."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.store import workshop
from webapp.tables import seats
from webapp.views import screen
from webapp.views.context import hosted, tables

bp = Blueprint("pupils", __name__, url_prefix="/t/<table_id>/seats/<int:number>")

COMMANDS = {
    "remove": seats.remove,
    "excuse": seats.excuse,
    "let_back": seats.let_back,
    "give_back": seats.give_back,
    "decline": seats.decline,
}


@bp.get("")
def page(table_id: str, number: int) -> str:
    table = hosted(table_id)
    return render_template(
        "views/controls/seat.html", table=table, seat=seats.numbered(table, number)
    )


@bp.post("/rename")
def rename(table_id: str, number: int) -> ResponseReturnValue:
    name = request.form.get("name", "")
    return screen.reply(tables().change(hosted(table_id).id, seats.rename, number, name))


@bp.post(f"/<any({', '.join(COMMANDS)}):name>")
def command(table_id: str, number: int, name: str) -> ResponseReturnValue:
    before = hosted(table_id)
    table = tables().change(table_id, COMMANDS[name], number)
    for old, new in zip(before.seats, table.seats, strict=False):
        if new.person not in (old.person, ""):  # a seat was given back, and its code goes with it
            workshop.hand_over(tables().db, old.person, new.person)
    return screen.reply(table)
