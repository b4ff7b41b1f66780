"""Opens rooms to others, and shows them on the projector."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from webapp.model import IN_TURNS, Activity, Room
from webapp.rooms import hosting, lessons, rounds
from webapp.screens.people import invitation
from webapp.store import rooms as store
from webapp.views import screen
from webapp.views.context import add_room, game_named, hosted, kind_at, rooms, seated, shelf, sites
from webapp.views.plans import read_lobby
from webapp.web import language
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("hosting", __name__)


@bp.post("/host/<game_name>")
def open_lobby(game_name: str) -> ResponseReturnValue:
    room = open_room(read_lobby(game_named(game_name), request.form, shelf()))
    return go_to(url_for(".projector", room_id=room.id))


@bp.post("/t/<room_id>/share")
def share(room_id: str) -> ResponseReturnValue:
    """Share a game begun alone. Newcomers get a game each, if it can be played that way."""
    room = seated(room_id)
    if not room.is_host(current_person()) or room.reports_to:
        abort(403)
    modes = [offer.mode for offer in kind_at(room).about.offers]
    mode = next((mode for mode in modes if mode.game_each or mode.by_vote), IN_TURNS)
    rooms().change(room_id, hosting.share, rooms().db, language.current.get(), mode)
    return go_to(url_for(".invite", room_id=room_id))


@bp.get("/t/<room_id>/invite")
def invite(room_id: str) -> str:
    room = hosted(room_id)
    return render_template("views/room/invite.html", part=invitation(room, sites(), host=False))


@bp.get("/t/<room_id>/wall")
def projector(room_id: str) -> ResponseReturnValue:
    room = hosted(room_id)
    if lessons.shows_an_old_podium(room):  # the class needs the way in, and the host Start
        room = rooms().change(room_id, rounds.to_lobby)
    return screen.show(room, "projector")


@bp.get("/w/<key>")
def watch(key: str) -> ResponseReturnValue:
    room_id = store.with_watch_key(rooms().db, hosting.tidy_code(key))
    return screen.show(rooms().get(room_id), "watch")


@bp.get("/help/connecting")
def connecting() -> str:
    return render_template("views/room/connecting.html", sites=sites())


def open_room(activity: Activity) -> Room:
    """Open a room that others can join, with the person asking as its host."""
    room = Room(rounds.new_id(), current_person(), activity)
    return add_room(hosting.with_keys(room, rooms().db, language.current.get()))
