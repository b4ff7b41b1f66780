"""A player's screen, and the moves that it sends."""

from flask import Blueprint, Response, request, url_for
from flask.typing import ResponseReturnValue

from webapp import forms
from webapp.kinds import kind_of
from webapp.model import Table
from webapp.store import records
from webapp.tables import moves, rounds
from webapp.tables.hall import NoSuchTable
from webapp.views import screen
from webapp.views.context import current_person, hall

bp = Blueprint("play", __name__, url_prefix="/t/<table_id>")


@bp.get("")
def page(table_id: str) -> str:
    viewer = screen.viewer("play", request.args.get("selected", ""))
    return screen.page(hall().get(table_id), viewer, url_for(".stream", table_id=table_id))


@bp.get("/stream")
def stream(table_id: str) -> Response:
    return screen.stream(hall().get(table_id), screen.viewer("play"))


@bp.post("/moves")
def move(table_id: str) -> ResponseReturnValue:
    table, form = seated(table_id), request.form
    chosen = kind_of(table.plan.setup).read_move(form)
    if chosen is None:
        cell = form.get("cell", "")
        return screen.reply(table, selected="" if cell == form.get("selected") else cell)
    game_id, turn = form.get("game", ""), forms.number(form, "turn", 0, 10**9)
    return screen.reply(
        hall().change(table_id, moves.play, current_person(), game_id, turn, chosen)
    )


@bp.post("/again")
def again(table_id: str) -> ResponseReturnValue:
    best = records.best(hall().db, current_person(), seated(table_id).record_key)
    return screen.reply(hall().change(table_id, rounds.again, best))


def seated(table_id: str) -> Table:
    table = hall().get(table_id)
    if table.seat_of(current_person()) is None:
        raise NoSuchTable
    return table
