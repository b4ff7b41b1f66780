"""What a pupil finds at a practice link."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Room, Seat
from webapp.questions.reports import practising
from webapp.registry import GameEntry
from webapp.rooms import hosting, seats
from webapp.store import practice
from webapp.store.practice import Link, Practice
from webapp.views.context import add_room, limits, registry, rooms, shelf
from webapp.web import forms
from webapp.web.language import explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("practice", __name__)


@bp.route("/p/<code>", methods=["GET", "POST"], strict_slashes=False)
def page(code: str) -> ResponseReturnValue:
    link = practice.with_code(rooms().db, hosting.tidy_code(code)) or abort(404)
    room, games = rooms().get(link.room_id), []
    try:
        games = _games_on_offer(link, room)
        if request.method == "POST":
            return go_to(url_for("play.page", room_id=_practice(link, room, games).id))
    except Refused as refusal:
        return _form(link, room, games, explain(refusal)), 422 if request.method == "POST" else 200
    return _form(link, room, games)


def _games_on_offer(link: Link, room: Room) -> list[GameEntry]:
    practising.check_open(link, room, current_person())
    if games := practising.games_for(registry(), shelf(room.host), link.pack):
        return games
    raise Refused("The teacher has closed this practice.")


def _practice(link: Link, room: Room, games: list[GameEntry]) -> Room:
    """Return the practice that someone has under way, or else a new one."""
    if (last := _last(link)) and not last.round.over:
        return last
    by_name = {game.about.name: game for game in games}
    game = by_name[forms.choice(request.form, "kind", by_name, default=games[0].about.name)]
    own = practising.begin(current_person(), game, shelf(room.host), link)
    seat = _seat(room) or _enrol(room)
    practice.add(rooms().db, link, Practice(add_room(own).id, seat.number))
    return own


def _enrol(room: Room) -> Seat:
    limits().check_seats(room)
    name = request.form.get("name", "")
    return _seat(rooms().change(room.id, seats.enrol, current_person(), name)) or abort(404)


def _seat(room: Room) -> Seat | None:
    seat = room.seat_of(current_person())
    return seat if seat and seat.status == "in" else None


def _last(link: Link) -> Room | None:
    room_id = practice.latest(rooms().db, link, current_person())
    return rooms().get(room_id) if room_id else None


def _form(link: Link, room: Room, games: list[GameEntry], problem: str = "") -> str:
    return render_template(
        "questions/reports/practice.html",
        link=link,
        seat=_seat(room),
        last=_last(link),
        games=[game.about for game in games],
        problem=problem,
    )
