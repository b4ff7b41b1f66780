"""A player's screen, and the moves that it sends."""

import time

from flask import Blueprint, abort, make_response, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.tables import moves, rounds, tokens
from webapp.tables.looks import COLOURS, SHAPES
from webapp.views import errors, plans, screen
from webapp.views.context import hosted, kind_at, repeats, screens, seated, tables
from webapp.web import forms
from webapp.web.language import _
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("play", __name__, url_prefix="/t/<table_id>")


@bp.get("")
def page(table_id: str) -> ResponseReturnValue:
    table = tables().get(table_id)
    seat = table.seat_of(current_person())
    if seat and seat.status == "removed":
        refusal = make_response(errors.say(_("The teacher has taken you out of this room."), 403))
        refusal.headers["Refresh"] = "4"  # in case they are let back in
        return refusal
    if seat is None and table.is_host(current_person()):
        return go_to(url_for("room.wall", table_id=table_id, python=request.args.get("python")))
    if seat is None and table.room and "stream" not in request.args:  # a lost cookie, most likely
        return go_to(url_for("join.page", code=table.room.code))
    activity = screens().activity_at(table)
    if activity and seat and seat.status == "in" and "stream" not in request.args:
        return go_to(activity.address(table))
    return screen.show(table, "play")


@bp.post("/moves")
def move(table_id: str) -> ResponseReturnValue:
    table, form = seated(table_id), request.form
    if "chosen" in form and not table.is_demo_of(current_person()):
        abort(403)
    chosen = kind_at(table).read_move(form)
    if chosen is None:
        cell = form.get("cell", "")
        return screen.reply(table, selected="" if cell == form.get("selected") else cell)
    game_id, turn = form.get("game", ""), forms.number(form, "turn", 0, 10**9)
    tables().change(table_id, moves.play, current_person(), game_id, turn, chosen)
    repeats().note_done()  # before any other request gets a turn
    time.sleep(0)  # moves that came together are all played first, and the board is drawn once
    return screen.reply(tables().get(table_id))


@bp.post("/token")
def token(table_id: str) -> ResponseReturnValue:
    table, feature = seated(table_id), forms.choice(request.form, "token", [*COLOURS, *SHAPES])
    return screen.reply(tables().change(table.id, tokens.pick, current_person(), feature))


@bp.post("/hint")
def hint(table_id: str) -> ResponseReturnValue:
    table = seated(table_id)
    if not table.gives_hints:
        raise Refused("The teacher has turned hints off.")
    return screen.reply(table, hint=True)


@bp.post("/again")
def again(table_id: str) -> ResponseReturnValue:
    table = hosted(table_id) if tables().get(table_id).room else seated(table_id)
    return screen.reply(tables().change(table_id, rounds.again, plans.refresh(table)))
