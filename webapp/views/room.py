"""Opens rooms, and shows them on the projector."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.model import Room
from webapp.screens.wall import invitation
from webapp.store import tables as store
from webapp.tables import classes, rooms, rounds
from webapp.views import screen
from webapp.views.context import hosted, kind_at, kind_named, limits, seated, shelf, sites, tables
from webapp.views.plans import read_room_plan
from webapp.web import forms, language
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("room", __name__)


@bp.post("/host/<kind_name>")
def open_lobby(kind_name: str) -> ResponseReturnValue:
    limits().tables.check(current_person())
    plan = read_room_plan(kind_named(kind_name), request.form, shelf())
    table = rooms.lobby(current_person(), plan, forms.remembered(request.form), new_room())
    limits().tables.count(tables().add(table))
    return go_to(url_for(".wall", table_id=table.id))


@bp.post("/t/<table_id>/share")
def share(table_id: str) -> ResponseReturnValue:
    table = seated(table_id)
    if not table.is_host(current_person()):
        abort(403)
    races = any(mode == "race" for mode, _name, _about in kind_at(table).about.modes)
    mode = table.plan.mode if table.plan.has_a_game_each else "race" if races else "turns"
    tables().change(table_id, rooms.share, new_room(), mode)
    return go_to(url_for(".invite", table_id=table_id))


@bp.get("/t/<table_id>/invite")
def invite(table_id: str) -> str:
    table = hosted(table_id)
    return render_template("views/room/invite.html", part=invitation(table, sites(), host=False))


@bp.get("/t/<table_id>/wall")
def wall(table_id: str) -> ResponseReturnValue:
    table = hosted(table_id)
    if classes.shows_an_old_podium(table):  # the class needs the way in, and the host Start
        table = tables().change(table_id, rounds.to_lobby)
    return screen.show(table, "wall")


@bp.get("/w/<key>")
def watch(key: str) -> ResponseReturnValue:
    return screen.show(
        tables().get(store.with_watch_key(tables().db, rooms.tidy_code(key))), "watch"
    )


@bp.get("/help/connecting")
def connecting() -> str:
    return render_template("views/room/connecting.html", sites=sites())


def new_room() -> Room:
    return rooms.new_room(tables().db, language.current.get())
