"""The host's controls over one seat."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from webapp.rooms import seats
from webapp.views import screen
from webapp.views.context import hosted, registry, rooms

bp = Blueprint("pupils", __name__, url_prefix="/t/<room_id>/seats/<int:number>")

COMMANDS = {
    "remove": seats.remove,
    "excuse": seats.excuse,
    "let_back": seats.let_back,
    "give_back": seats.give_back,
    "decline": seats.decline,
}


@bp.get("")
def page(room_id: str, number: int) -> str:
    room = hosted(room_id)
    return render_template("views/controls/seat.html", room=room, seat=seats.numbered(room, number))


@bp.post("/rename")
def rename(room_id: str, number: int) -> ResponseReturnValue:
    name = request.form.get("name", "")
    return screen.reply(rooms().change(hosted(room_id).id, seats.rename, number, name))


@bp.post(f"/<any({', '.join(COMMANDS)}):name>")
def command(room_id: str, number: int, name: str) -> ResponseReturnValue:
    before = hosted(room_id)
    room = rooms().change(room_id, COMMANDS[name], number)
    for old, new in zip(before.seats, room.seats, strict=False):
        if new.person not in (old.person, ""):  # a seat was given back
            for feature in registry().features:
                for hand_over in feature.with_a_seat:
                    hand_over(rooms().db, old.person, new.person)
    return screen.reply(room)
