"""Looks back at a room's games: step by step, as a doctest, or as the start of a new one."""

import re

from flask import Blueprint, Response, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.course.python import frames, parts
from webapp.kind import scene_of
from webapp.model import TEACHER, Game, NoSuchRoom, Room, Round
from webapp.rooms import branches
from webapp.screens.projector import on_show
from webapp.server import slow
from webapp.store import history as past
from webapp.store import rooms as store
from webapp.views import errors, screen
from webapp.views.context import kind_at, rooms, seated_or_host
from webapp.web import forms
from webapp.web.language import _, explain
from webapp.web.replies import download, from_htmx, go_to
from webapp.web.visitor import current_person

bp = Blueprint("steps", __name__, url_prefix="/t/<room_id>")


@bp.errorhandler(Refused)
def refused(refusal: Refused) -> ResponseReturnValue:
    """Give the reason alone, since these pages aren't the room's screen."""
    return errors.say(explain(refusal), 400)


@bp.get("/games")
def games(room_id: str) -> str:
    room = seated_or_host(room_id)

    def listing() -> str:
        with rooms().db.snapshot() as db:
            rounds = reversed(list(past.rounds(db, room.id)))
        listed = [(played, game) for played in rounds for game in _visible(played)]
        return render_template("course/python/games.html", room=room, games=listed)

    return slow.run(listing)


@bp.get("/steps")
def page(room_id: str) -> str:
    room, game = _chosen(room_id)
    last = game.last.number
    place = re.fullmatch(r"([0-9]{1,9})(?:\.([0-9]{1,3}))?", request.args.get("at", ""))
    if place and int(place[1]) <= last:
        game = store.load_game(rooms().db, game.id, up_to=int(place[1]))
    kind, frame = kind_at(room), frames.whole(game, last)
    if place and place[2] and int(place[1]) <= last:
        frame = frames.partway(kind, frame, int(place[2]))
    viewer = screen.viewer("steps")
    shown = parts.looking_back(kind, room, frame, viewer, request.args.get("from", ""))
    html = screen.paint(shown, viewer)
    if from_htmx():
        return html
    teacher = current_person() == TEACHER
    return render_template(
        "course/python/steps.html",
        room=room,
        about=kind.about,
        screen=shown,
        html=html,
        teacher=teacher,
    )


@bp.get("/doctest")
def doctest(room_id: str) -> Response:
    room, game = _chosen(room_id)
    kind = kind_at(room)

    def written() -> bytes:
        with rooms().db.snapshot() as db:
            calls = past.calls(db, game.id) or abort(404)  # deleted while this waited
        return kind.doctest(calls, _(kind.about.title)).encode()

    return download(slow.run(written), f"tests-{kind.about.name}-{game.id[:6]}.txt", "text/plain")


@bp.post("/branch")
def branch(room_id: str) -> ResponseReturnValue:
    room, game = _chosen(room_id)
    if current_person() != TEACHER:
        abort(403)
    history = store.load_steps(rooms().db, game, forms.number(request.form, "at", 0, 10**9))
    new = rooms().add(branches.branch(room, game, history, TEACHER))
    if request.form.get("partway"):
        flash(_("A game can't start in the middle of a cascade, so this one starts at its end."))
    return go_to(url_for("play.page", room_id=new.id, python=1))


def _visible(room: Room) -> list[Game]:
    """List the games that someone may see. Another's could show gems to come, or mistakes."""
    seat = room.seat_of(current_person())
    own = seat and room.round.standing_of(seat.number)
    others = [game for game in room.round.games if not own or game is not own.game]
    private = room.round.plan.mode.unhurried
    all_seen = room.is_host(current_person()) or (room.round.over and not private)
    return ([own.game] if own else []) + (others if all_seen else [])


def _chosen(room_id: str) -> tuple[Room, Game]:
    """Return the game that the request names, or else this person's latest, in its round."""
    room, game_id, db = seated_or_host(room_id), request.values.get("game"), rooms().db
    now = room.activity.games if isinstance(room.activity, Round) else ()
    if any(kind_at(room).subject(scene_of(room, game), game.state).secret for game in now):
        raise Refused("The Python view comes back when the question closes.")
    if game_id and game_id not in (game.id for game in now):
        room = store.as_it_was(db, room, store.round_of(db, room.id, game_id), depth=1)
        room = room.with_game(store.load_game(db, game_id))
    elif not now:  # in a lobby, the round before it
        if not room.activity.number:
            raise Refused("No game has been played here yet.")
        room = store.as_it_was(db, room, room.activity.number - 1)
    if not game_id and not room.seat_of(current_person()):
        game_id = (on_show(room, leader=True) or room.round.games[0]).id
    for game in _visible(room):
        if game_id in (None, game.id):
            return room, game
    raise NoSuchRoom
