"""Names a room, and changes what it is doing."""

from functools import partial

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Activity, Room
from webapp.rooms import hosting
from webapp.store import rooms as store
from webapp.views import attendance, screen
from webapp.views.context import game_named, hosted, registry, rooms, screens, shelf
from webapp.views.plans import read_lobby
from webapp.web import forms
from webapp.web.language import explain

bp = Blueprint("switching", __name__, url_prefix="/t/<room_id>")


@bp.route("/name", methods=["GET", "POST"])
def name(room_id: str) -> ResponseReturnValue:
    room = hosted(room_id)
    page = partial(render_template, "views/room/name.html", room=room)
    if request.method != "POST":
        return page(name=room.name)
    typed, named = request.form.get("name", ""), store.classes(rooms().db, room.host)
    others = [name for other, name in named.items() if other != room_id]
    try:
        rooms().change(room_id, hosting.name, typed, others)
    except Refused as refusal:
        return page(name=typed[:100], problem=explain(refusal)), 422
    return screen.back_to(room)


@bp.get("/switch")
def page(room_id: str) -> str:
    room = hosted(room_id)
    return render_template(
        "views/room/switch.html",
        room=room,
        games=registry().games.values(),
        kinds=screens().kinds.values(),
        shelf=shelf(room.host),
    )


@bp.post("/switch")
def to_a_game(room_id: str) -> ResponseReturnValue:
    """Open a game's lobby, in its first mode. A variant that stays the same keeps its options."""
    room, game = hosted(room_id), game_named(request.form.get("kind", ""))
    choices, earlier = forms.remembered(request.form), room.activity.choices
    first = {"mode": game.offers_for(choices)[0].mode.name}
    kept = earlier if game.asks_the_same(choices, earlier) else {}
    return switch(room, read_lobby(game, kept | first | choices, shelf(room.host)))


@bp.post("/merge")
def merge(room_id: str) -> ResponseReturnValue:
    """Give a new room's activity to one of its host's classes, and drop the new room."""
    new, chosen = hosted(room_id), hosted(request.form.get("class", ""))
    if chosen.host != new.host or not chosen.name:
        abort(403)
    chosen = attendance.note_use(chosen)
    with rooms().db.lock:  # so that nobody joins in between
        if not hosting.is_unused(rooms().get(room_id)):
            raise Refused("This room is already in use.")
        if hosting.is_busy(chosen):
            raise Refused(
                "%(name)s is in the middle of a game. End it first, from its Controls.",
                name=chosen.name,
            )
        rooms().change(chosen.id, hosting.switch, new.activity)
        rooms().merged[room_id] = chosen.id
        rooms().delete(room_id)
    return screen.back_to(chosen)


def switch(room: Room, activity: Activity) -> ResponseReturnValue:
    """Go on to an activity. A form that was drawn during a game ends that game, and no other."""
    form = request.form
    ending = forms.number(form, "ending", 0, 10**9) if "ending" in form else None
    room = attendance.note_use(room)
    return screen.back_to(rooms().change(room.id, hosting.switch, activity, ending))
