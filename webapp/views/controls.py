"""The host's controls over a room."""

import hmac
import time
from functools import partial

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.tables import classes, moves, rooms, rounds, seats
from webapp.views import screen
from webapp.views.context import hosted, kind_at, shelf, sites, tables
from webapp.views.plans import read_room_plan, refresh
from webapp.web import forms, visitor
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("controls", __name__, url_prefix="/t/<table_id>")

COMMANDS = {
    "pause": rounds.pause,
    "resume": classes.carry_on,
    "end": rounds.end,
    "lobby": rounds.to_lobby,
}


@bp.get("/desk")
def page(table_id: str) -> ResponseReturnValue:
    return screen.show(hosted(table_id), "desk")


@bp.get("/desk/<key>")
def assist(table_id: str, key: str) -> ResponseReturnValue:
    """The link that brings the controls to the host's phone."""
    if not hmac.compare_digest(
        key.encode(), rooms.room_of(tables().get(table_id)).desk_key.encode()
    ):
        abort(404)
    tables().change(table_id, rooms.add_assistant, current_person())
    return go_to(url_for(".page", table_id=table_id))


@bp.post("/start")
def start(table_id: str) -> ResponseReturnValue:
    plan = refresh(hosted(table_id))
    return screen.reply(tables().change(table_id, rounds.start, plan))


@bp.post(f"/<any({', '.join(COMMANDS)}):name>")
def command(table_id: str, name: str) -> ResponseReturnValue:
    return screen.reply(tables().change(hosted(table_id).id, COMMANDS[name]))


@bp.post("/settings")
def settings(table_id: str) -> ResponseReturnValue:
    table, form = hosted(table_id), request.form
    changes: dict[str, object] = {
        name: forms.switch(form, name)
        for name in ("locked", "generated_names", "hints")
        if name in form
    }
    if "site" in form:
        changes["site"] = forms.choice(form, "site", [site.url for site in sites()])
    if "spotlight" in form:
        changes["spotlight"] = (
            forms.number(form, "spotlight", 0, 999) if form["spotlight"] else None
        )
    if changes.get("generated_names"):
        tables().change(table.id, seats.give_animals)
    if "timer" in form:
        tables().change(table.id, rooms.set_timer, forms.number(form, "timer", 0, 600), time.time())
    return screen.reply(tables().change(table.id, rooms.adjust, **changes))


@bp.post("/stand-in/<game_id>/<int:turn>")
def stand_in(table_id: str, game_id: str, turn: int) -> ResponseReturnValue:
    """The pressed button is `skip` or `move`, and its value is a side, or empty for all."""
    table, skip = hosted(table_id), "skip" in request.form
    side = request.form["skip" if skip else "move"]
    return screen.reply(tables().change(table.id, moves.play_for, game_id, turn, side, skip))


@bp.post("/way")
def way(table_id: str) -> ResponseReturnValue:
    table = hosted(table_id)
    choices = table.choices | {"way": request.form["way"]}
    plan = read_room_plan(kind_at(table), choices, shelf(table.host))
    return screen.reply(tables().change(table_id, rounds.replan, plan, choices))


@bp.route("/options", methods=["GET", "POST"])
def options(table_id: str) -> ResponseReturnValue:
    table, form = hosted(table_id), request.form
    kind = kind_at(table)
    own = shelf(table.host)
    page = partial(render_template, "views/room/options.html", table=table, kind=kind, shelf=own)
    if request.method != "POST":
        return page(form=visitor.remembered_options() | table.choices)
    try:
        plan = read_room_plan(kind, form, own)
        tables().change(table_id, rounds.replan, plan, forms.remembered(form))
    except Refused as refusal:
        return page(form=form, problem=explain(refusal)), 422
    visitor.remember_options(kind.about.remembered_options)
    back = ".page" if request.args.get("back") == "desk" else "room.wall"
    return go_to(url_for(back, table_id=table_id))


@bp.route("/delete", methods=["GET", "POST"])
def delete(table_id: str) -> ResponseReturnValue:
    table = hosted(table_id)
    if request.method != "POST":
        return render_template("views/controls/delete.html", table=table)
    tables().delete(table_id)
    flash(_("The room and all its names have been deleted."))
    return go_to(url_for("home.page"))
