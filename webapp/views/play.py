"""A player's screen, and the moves that it sends."""

import time

from flask import Blueprint, abort, make_response, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Room
from webapp.rooms import moves, rounds, tokens
from webapp.rooms.looks import COLOURS, SHAPES
from webapp.views import errors, plans, screen
from webapp.views.context import hosted, kind_at, registry, repeats, rooms, screens, seated
from webapp.web import forms
from webapp.web.language import _
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("play", __name__, url_prefix="/t/<room_id>")


@bp.get("")
def page(room_id: str) -> ResponseReturnValue:
    room = rooms().get(room_id)
    seat = room.seat_of(current_person())
    if seat and seat.status == "removed":
        refusal = make_response(errors.say(_("The teacher has taken you out of this room."), 403))
        refusal.headers["Refresh"] = "4"  # in case they are let back in
        return refusal
    if seat is None and room.is_host(current_person()):
        return go_to(
            url_for("hosting.projector", room_id=room_id, python=request.args.get("python"))
        )
    if seat is None and room.is_shared and "stream" not in request.args:
        return go_to(url_for("join.page", code=room.code))
    address = seat and screens().kind_at(room).address(rooms().db, room, seat)
    if address and seat and seat.status == "in" and "stream" not in request.args:
        return go_to(address)
    return screen.show(room, "play")


@bp.post("/moves")
def move(room_id: str) -> ResponseReturnValue:
    room, form = _guarded(seated(room_id)), request.form
    if "chosen" in form and not room.is_demo_of(current_person()):
        abort(403)
    chosen = kind_at(room).read_move(form)
    if chosen is None:
        cell = form.get("cell", "")
        return screen.reply(room, selected="" if cell == form.get("selected") else cell)
    game_id, turn = form.get("game", ""), forms.number(form, "turn", 0, 10**9)
    rooms().change(room_id, moves.play, current_person(), game_id, turn, chosen)
    repeats().note_done()  # before any other request gets a turn
    time.sleep(0)  # moves that came together are all played first, and the board is drawn once
    return screen.reply(rooms().get(room_id))


@bp.post("/token")
def token(room_id: str) -> ResponseReturnValue:
    room = seated(room_id)
    if "hat" in request.form:
        hat = forms.choice(request.form, "hat", ["", *tokens.hats(room)])
        return screen.reply(rooms().change(room.id, tokens.wear, current_person(), hat))
    feature = forms.choice(request.form, "token", [*COLOURS, *SHAPES])
    return screen.reply(rooms().change(room.id, tokens.pick, current_person(), feature))


@bp.post("/hint")
def hint(room_id: str) -> ResponseReturnValue:
    room = seated(room_id)
    if not room.hints:
        raise Refused("The teacher has turned hints off.")
    return screen.reply(room, hint=True)


@bp.post("/again")
def again(room_id: str) -> ResponseReturnValue:
    room = _guarded(hosted(room_id) if rooms().get(room_id).is_shared else seated(room_id))
    return screen.reply(rooms().change(room_id, rounds.again, plans.refresh(room)))


def _guarded(room: Room) -> Room:
    """Return the room, unless a feature refuses to let it be played in now."""
    for feature in registry().features:
        for guard in feature.guards:
            guard(rooms(), room, current_person())
    return room
