"""What a pupil finds at a practice link."""

from functools import partial

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Room
from webapp.questions import guard
from webapp.questions.reports import practising
from webapp.registry import GameEntry
from webapp.rooms import hosting, seats
from webapp.store import practice
from webapp.store.practice import Link, Practice
from webapp.views import door
from webapp.views.context import add_room, registry, rooms, shelf
from webapp.web import forms
from webapp.web.language import explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("practice", __name__)


@bp.route("/p/<code>", methods=["GET", "POST"], strict_slashes=False)
def page(code: str) -> ResponseReturnValue:
    link = practice.with_code(rooms().db, hosting.tidy_code(code)) or abort(404)
    room, games = rooms().get(link.room_id), []
    seat = door.knock(room)
    try:
        games = _games_on_offer(link, room)
        if seat and seat.status == "waiting":
            rooms().change(room.id, seats.admit_for_homework, seat.number)
        if request.method != "POST":
            return _form(link, games)
        if seat is None:
            door.enter(room, away=True)
        return go_to(_next_page(link, games))
    except Refused as refusal:
        return _form(link, games, explain(refusal)), 422 if request.method == "POST" else 200


def _games_on_offer(link: Link, room: Room) -> list[GameEntry]:
    practising.check_open(link, room, current_person())
    if not (games := practising.games_for(registry(), shelf(room.host), link.pack)):
        raise Refused("The teacher has closed this practice.")
    wordings = partial(practising.wordings, games[0], shelf(room.host), link)
    guard.check(rooms(), current_person(), wordings, room)
    return games


def _next_page(link: Link, games: list[GameEntry]) -> str:
    """Return the address of the practice that someone has under way, or else of a new one."""
    room = rooms().get(link.room_id)
    seat = room.seat_of(current_person()) or abort(404)
    if seat.status != "in":  # they wait for the host, or have been removed
        return url_for("play.page", room_id=room.id)
    if (last := _last(link)) and not last.round.over:
        return url_for("play.page", room_id=last.id)
    if "who" in request.form:  # they have said who they are, and have yet to choose a game
        return url_for(".page", code=link.code)
    by_name = {game.about.name: game for game in games}
    game = by_name[forms.choice(request.form, "kind", by_name, default=games[0].about.name)]
    own = add_room(practising.begin(current_person(), game, shelf(room.host), link))
    practice.add(rooms().db, link, Practice(own.id, seat.number))
    return url_for("play.page", room_id=own.id)


def _last(link: Link) -> Room | None:
    room_id = practice.latest(rooms().db, link, current_person())
    return rooms().get(room_id) if room_id else None


def _form(link: Link, games: list[GameEntry], problem: str = "") -> str:
    seat = rooms().get(link.room_id).seat_of(current_person())
    return render_template(
        "questions/reports/practice.html",
        link=link,
        seat=seat if seat and seat.status == "in" else None,
        last=_last(link),
        games=[game.about for game in games],
        problem=problem,
    )
