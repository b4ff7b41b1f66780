"""The host's controls over a room."""

import hmac
from functools import partial

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Room
from webapp.rooms import hosting, lessons, line_up, moves, pauses, rounds, seats, teams
from webapp.views import screen
from webapp.views.context import game_at, game_named, hosted, kind_at, rooms, shelf, sites
from webapp.views.plans import read_lobby, refresh
from webapp.web import forms, visitor
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("controls", __name__, url_prefix="/t/<room_id>")

COMMANDS = {
    "pause": pauses.pause,
    "resume": pauses.resume,
    "end": rounds.end,
    "dismiss": lessons.dismiss,
    "lobby": rounds.to_lobby,
    "admit_all": seats.admit_all,
}


@bp.get("/desk")
def page(room_id: str) -> ResponseReturnValue:
    return screen.show(hosted(room_id), "controls")


@bp.get("/desk/<key>")
def assist(room_id: str, key: str) -> ResponseReturnValue:
    """Follow the link that brings Controls to the host's phone."""
    if not hmac.compare_digest(key.encode(), rooms().get(room_id).controls_key.encode()):
        abort(404)
    rooms().change(room_id, hosting.add_assistant, current_person())
    return go_to(url_for(".page", room_id=room_id))


@bp.post("/start")
def start(room_id: str) -> ResponseReturnValue:
    plan = refresh(hosted(room_id))
    return screen.reply(rooms().change(room_id, rounds.start, plan))


@bp.post(f"/<any({', '.join(COMMANDS)}):name>")
def command(room_id: str, name: str) -> ResponseReturnValue:
    return screen.reply(rooms().change(hosted(room_id).id, COMMANDS[name]))


@bp.post("/settings")
def settings(room_id: str) -> ResponseReturnValue:
    room, form = hosted(room_id), request.form
    changes: dict[str, object] = {
        name: forms.switch(form, name)
        for name in ("locked", "generated_names", "hints")
        if name in form
    }
    if "site" in form:
        changes["site"] = forms.choice(form, "site", [site.url for site in sites()])
    if "spotlight" in form:
        seat = forms.number(form, "spotlight", 0, 999) if form["spotlight"] else None
        rooms().change(room.id, Room.with_round, spotlight=seat)
    if changes.get("generated_names"):
        rooms().change(room.id, seats.give_animals)
    if "timer" in form:
        rooms().change(room.id, rounds.set_timer, forms.number(form, "timer", 0, 600))
    return screen.reply(rooms().change(room.id, hosting.adjust, **changes))


@bp.post("/stand-in/<game_id>/<int:turn>")
def stand_in(room_id: str, game_id: str, turn: int) -> ResponseReturnValue:
    """Move for someone. The button is `skip` or `move`, with a side as its value or none."""
    room, skip = hosted(room_id), "skip" in request.form
    side = request.form["skip" if skip else "move"]
    return screen.reply(rooms().change(room.id, moves.play_for, game_id, turn, side, skip))


@bp.post("/team")
def change_team(room_id: str) -> ResponseReturnValue:
    """Move someone. The button's value is their seat, a space, and the team that they go to."""
    room, (seat, _space, team) = hosted(room_id), request.form.get("change", "").partition(" ")
    asked = {"seat": seat, "team": team}
    numbers = (forms.number(asked, name, 0, 999) for name in asked)
    return screen.reply(rooms().change(room.id, line_up.change_team, *numbers))


@bp.post("/teams")
def count_teams(room_id: str) -> ResponseReturnValue:
    room = hosted(room_id)
    count = {
        "mode": room.round.plan.mode.name,
        "team_count": request.form.get("team_count", "")[:9],
    }
    lobby = read_lobby(game_at(room), room.round.choices | count, shelf(room.host))
    return screen.reply(rooms().change(room_id, rounds.to_lobby, lobby))


@bp.post("/shuffle")
def shuffle_teams(room_id: str) -> ResponseReturnValue:
    return screen.reply(rooms().change(hosted(room_id).id, teams.shuffle, rounds.new_seed()))


@bp.post("/mode")
def mode(room_id: str) -> ResponseReturnValue:
    """Choose a lobby's mode, or another game for the same pack."""
    room, form = hosted(room_id), request.form
    game = game_named(form["kind"]) if "kind" in form else game_at(room)
    mode = game.offers_for(room.round.choices)[0].mode.name if "kind" in form else form["mode"]
    lobby = read_lobby(game, room.round.choices | {"mode": mode}, shelf(room.host))
    return screen.reply(rooms().change(room_id, rounds.to_lobby, lobby))


@bp.route("/options", methods=["GET", "POST"])
def options(room_id: str) -> ResponseReturnValue:
    room, form = hosted(room_id), request.form
    game, own = game_at(room), shelf(room.host)
    page = partial(render_template, "views/room/options.html", room=room, game=game, shelf=own)
    if request.method != "POST":
        chosen = kind_at(room).with_defaults(room.round.choices)
        return page(form=visitor.remembered_options() | chosen | request.args.to_dict())
    try:
        rooms().change(room_id, rounds.to_lobby, read_lobby(game, form, own))
    except Refused as refusal:
        return page(form=form, problem=explain(refusal)), 422
    visitor.remember_options(game.about.remembered_options)
    return screen.back_to(room)


@bp.route("/delete", methods=["GET", "POST"])
def delete(room_id: str) -> ResponseReturnValue:
    room = hosted(room_id)
    if request.method != "POST":
        return render_template("views/controls/delete.html", room=room)
    rooms().delete(room_id)
    flash(_("The room and all its names have been deleted."))
    return go_to(url_for("home.page"))
