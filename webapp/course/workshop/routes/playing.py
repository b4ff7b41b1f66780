"""A game on a pupil's own class. The server referees, and their browser repeats each call."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.marking import games
from core.marking.exercise import Exercise
from webapp.course.workshop import activity, own, reports, runtime
from webapp.course.workshop.difference import Report, difference_of, up_to
from webapp.course.workshop.findings import Code
from webapp.model import IN_TURNS, NoSuchRoom, Room
from webapp.rooms import rounds
from webapp.rooms.looks import nth_side
from webapp.store import history
from webapp.views import screen
from webapp.views.context import add_room, game_named, rooms, seated, shelf
from webapp.web import forms
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("mine", __name__, url_prefix="/workshop/<key>/play")

OPTIONS = {"gems": {"height": "6", "width": "6", "kinds": "5", "moves": "12"}, "snakes": {}}
# The pupil moves every token, so nothing happens behind their class's back. Red is before blue,
# which isn't the alphabet's order.
SIDES = {"gems": [0], "snakes": [1, 0]}


@bp.post("")
def start(key: str) -> ResponseReturnValue:
    person, game = current_person(), _playable(key).settings.game
    plan = game_named(game).read_plan(OPTIONS[game], IN_TURNS, shelf())
    sides = [nth_side(n, (rounds.OWN_SEAT,)) for n in SIDES[game]]
    room = add_room(rounds.alone(person, plan, OPTIONS[game] | {"module": key}, sides))
    board = request.form.get("board")
    return go_to(url_for(".page", key=key, played=room.id, board=board))


@bp.get("/<played>")
def page(key: str, played: str) -> ResponseReturnValue:
    exercise = _playable(key)
    boards, sources = own.boards_for(exercise), own.beside(exercise)
    if board := boards.get(request.args.get("board", ""), next(iter(boards.values()), None)):
        sources["taulers"] = board
    sources[exercise.module] = own.draft_of(exercise).source
    return screen.show(
        _own(key, played),
        "play",
        "course/workshop/mine/page.html",
        exercise=exercise,
        modules=exercise.loading() | {"sources": sources},
        kit=runtime.kit(),
        workshop_room=activity.room_of(rooms(), current_person()),
    )


@bp.get("/<played>/calls")
def calls(key: str, played: str) -> dict[str, object]:
    """Return the calls that the browser hasn't made yet, which in a new game is all of them."""
    room = _own(key, played)
    game_id = room.round.games[0].id
    made = (
        forms.number(request.args, "made", 0, 10**6) if request.args.get("game") == game_id else 0
    )
    return {"game": game_id, "calls": games.calls_of(_lines(key, room), since=made)}


@bp.get("/<played>/ways")
def ways(key: str, played: str) -> list[object]:
    lines = up_to(_lines(key, _own(key, played)), forms.number(request.args, "at", 0, 10**6))
    return [games.calls_of(way) for way in games.ways_to_repeat(lines)]


@bp.post("/<played>/difference")
def difference(key: str, played: str) -> str:
    lines, code = _lines(key, _own(key, played)), Code(key, reports.source())
    found = difference_of(lines, reports.read("report", Report), code)
    return render_template("course/workshop/mine/difference.html", found=found)


def _playable(key: str) -> Exercise:
    exercise = own.exercise_at(key)
    return exercise if exercise.is_built_in and exercise.settings.game else abort(404)


def _own(key: str, played: str) -> Room:
    room = seated(played)
    if room.is_shared or room.round.choices != OPTIONS[_playable(key).settings.game] | {
        "module": key
    }:
        raise NoSuchRoom
    return room


def _lines(key: str, room: Room) -> list[games.ScriptLine]:
    with rooms().db.snapshot() as db:
        return games.lines_of(key, history.calls(db, room.round.games[0].id))
