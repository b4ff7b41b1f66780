"""Opens rooms, and shows them on the projector."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp import forms, language
from webapp.kinds import kind_of
from webapp.model import Room, Way
from webapp.screens.wall import site_of
from webapp.store import tables as store
from webapp.tables import rooms
from webapp.views import screen
from webapp.views.context import current_person, go_to, hall, hosted, limits, seated, shelf, sites
from webapp.views.home import named_kind

bp = Blueprint("room", __name__)


@bp.post("/host/<kind_name>")
def open_lobby(kind_name: str) -> ResponseReturnValue:
    limits().tables.check(current_person())
    plan = named_kind(kind_name).read_room_plan(request.form, shelf())
    table = rooms.lobby(current_person(), plan, forms.remembered(request.form), _new_room())
    limits().tables.count(hall().add(table))
    return go_to(url_for(".wall", table_id=table.id))


@bp.post("/t/<table_id>/share")
def share(table_id: str) -> ResponseReturnValue:
    table = seated(table_id)
    if not table.is_host(current_person()):
        abort(403)
    way: Way = "race" if "race" in kind_of(table.plan.setup).ways else "turns"
    hall().change(table_id, rooms.share, _new_room(), way)
    return go_to(url_for(".invite", table_id=table_id))


@bp.get("/t/<table_id>/invite")
def invite(table_id: str) -> str:
    table = hosted(table_id)
    return render_template("room/invite.html", table=table, site=site_of(table, sites()))


@bp.get("/t/<table_id>/wall")
def wall(table_id: str) -> ResponseReturnValue:
    return screen.show(hosted(table_id), "wall")


@bp.get("/w/<key>")
def watch(key: str) -> ResponseReturnValue:
    return screen.show(hall().get(store.with_watch_key(hall().db, rooms.tidy_code(key))), "watch")


@bp.get("/help/connecting")
def connecting() -> str:
    return render_template("room/connecting.html", sites=sites())


def _new_room() -> Room:
    return rooms.new_room(hall().db, language.current.get())
