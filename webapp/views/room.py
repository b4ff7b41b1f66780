"""Opens rooms, and shows them on the projector."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.games import kind_of
from webapp.model import Mode, Room
from webapp.screens.wall import site_of
from webapp.store import tables as store
from webapp.tables import rooms
from webapp.views import screen
from webapp.views.context import current_person, go_to, hosted, limits, seated, shelf, sites, tables
from webapp.views.home import named_kind
from webapp.web import forms, language

bp = Blueprint("room", __name__)


@bp.post("/host/<kind_name>")
def open_lobby(kind_name: str) -> ResponseReturnValue:
    limits().tables.check(current_person())
    plan = named_kind(kind_name).read_room_plan(request.form, shelf())
    table = rooms.lobby(current_person(), plan, forms.remembered(request.form), _new_room())
    limits().tables.count(tables().add(table))
    return go_to(url_for(".wall", table_id=table.id))


@bp.post("/t/<table_id>/share")
def share(table_id: str) -> ResponseReturnValue:
    table = seated(table_id)
    if not table.is_host(current_person()):
        abort(403)
    way: Mode = "race" if "race" in kind_of(table.plan.setup).modes else "turns"
    tables().change(table_id, rooms.share, _new_room(), way)
    return go_to(url_for(".invite", table_id=table_id))


@bp.get("/t/<table_id>/invite")
def invite(table_id: str) -> str:
    table = hosted(table_id)
    return render_template("views/room/invite.html", table=table, site=site_of(table, sites()))


@bp.get("/t/<table_id>/wall")
def wall(table_id: str) -> ResponseReturnValue:
    return screen.show(hosted(table_id), "wall")


@bp.get("/w/<key>")
def watch(key: str) -> ResponseReturnValue:
    return screen.show(
        tables().get(store.with_watch_key(tables().db, rooms.tidy_code(key))), "watch"
    )


@bp.get("/help/connecting")
def connecting() -> str:
    return render_template("views/room/connecting.html", sites=sites())


def _new_room() -> Room:
    return rooms.new_room(tables().db, language.current.get())
