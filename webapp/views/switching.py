"""Names a room, and changes what it plays."""

from functools import partial

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Plan, Table
from webapp.store import tables as store
from webapp.tables import classes, rooms
from webapp.views import attendance
from webapp.views.context import games, hosted, kind_named, screens, shelf, tables
from webapp.views.plans import read_room_plan
from webapp.web import forms
from webapp.web.language import explain
from webapp.web.replies import go_to

bp = Blueprint("switching", __name__, url_prefix="/t/<table_id>")


@bp.route("/name", methods=["GET", "POST"])
def name(table_id: str) -> ResponseReturnValue:
    table = hosted(table_id)
    page = partial(render_template, "views/room/name.html", table=table)
    if request.method != "POST":
        return page(name=rooms.room_of(table).name)
    typed, named = request.form.get("name", ""), store.classes(tables().db, table.host)
    others = [name for other, name in named.items() if other != table_id]
    try:
        tables().change(table_id, classes.name, typed, others)
    except Refused as refusal:
        return page(name=typed[:100], problem=explain(refusal)), 422
    return _back_to(table)


@bp.get("/switch")
def page(table_id: str) -> str:
    table = hosted(table_id)
    return render_template(
        "views/room/switch.html",
        table=table,
        kinds=games().by_name.values(),
        activities=screens().activities.values(),
        shelf=shelf(table.host),
    )


@bp.post("/switch")
def to_a_game(table_id: str) -> ResponseReturnValue:
    """Unless the form says otherwise, in the way that its lobby would offer first."""
    table, kind = hosted(table_id), kind_named(request.form.get("kind", ""))
    choices, own = forms.remembered(request.form), shelf(table.host)
    if choices.get("pack") and choices["pack"] == table.choices.get("pack"):  # and how it is asked
        choices = {name: it for name, it in table.choices.items() if name != "way"} | choices
    way, _name, _about = kind.about_for(read_room_plan(kind, choices, own)).modes[0]
    choices.setdefault("way", way)
    return switch(table, read_room_plan(kind, choices, own), choices)


@bp.post("/merge")
def merge(table_id: str) -> ResponseReturnValue:
    """A new room's plan goes to one of its host's classes, and the new room is dropped."""
    new, chosen = hosted(table_id), hosted(request.form.get("class", ""))
    if chosen.host != new.host or not rooms.room_of(chosen).name:
        abort(403)
    chosen = attendance.note_use(chosen)
    with tables().db.lock:  # so that nobody joins in between
        if not rooms.is_unused(tables().get(table_id)):
            raise Refused("This room is already in use.")
        if chosen.under_way and not chosen.adjourned:
            raise Refused(
                "%(name)s is in the middle of a game. End it first, from its Controls.",
                name=rooms.room_of(chosen).name,
            )
        tables().change(chosen.id, classes.switch, new.plan, new.choices)
        tables().merged[table_id] = chosen.id
        tables().delete(table_id)
    return _back_to(chosen)


def switch(table: Table, plan: Plan, choices: dict[str, str]) -> ResponseReturnValue:
    """A form that was drawn during a game says that it ends that one, and so it ends no other."""
    form = request.form
    ending = forms.number(form, "ending", 0, 10**9) if "ending" in form else None
    return _back_to(tables().change(table.id, classes.switch, plan, choices, ending))


def _back_to(table: Table) -> ResponseReturnValue:
    page = "controls.page" if request.values.get("back") == "desk" else "room.wall"
    return go_to(url_for(page, table_id=table.id))
