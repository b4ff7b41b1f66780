"""Names a room, and starts each lesson in it: with a game, or with whatever a feature offers."""

from functools import partial

from flask import Blueprint, render_template, request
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


def switch(room: Room, activity: Activity) -> ResponseReturnValue:
    """Go on to an activity. A form that was drawn during a game ends that game, and no other."""
    form = request.form
    ending = forms.number(form, "ending", 0, 10**9) if "ending" in form else None
    room = attendance.note_use(room)
    return screen.back_to(rooms().change(room.id, hosting.switch, activity, ending))
