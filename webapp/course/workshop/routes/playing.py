"""A game on a pupil's own code. The server referees, and their browser tries each move."""

from functools import partial

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.marking import games
from core.marking.exercise import Exercise
from core.marking.tables import GameTable
from webapp.course import catalogue
from webapp.course.untrusted import LARGEST_ANSWER
from webapp.course.workshop import activity, chapter_game, own, reports, runtime, scripts
from webapp.course.workshop.chapter_game import Tried
from webapp.course.workshop.difference import Report, difference_of, up_to
from webapp.course.workshop.findings import Code
from webapp.model import IN_TURNS, NoSuchRoom, Room
from webapp.rooms import rounds
from webapp.rooms.looks import nth_side
from webapp.store import history
from webapp.store.rooms import load_steps
from webapp.views import screen
from webapp.views.context import add_room, game_named, rooms, seated, shelf
from webapp.web import forms
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("mine", __name__, url_prefix="/workshop/<key>/play")

GEMS = {"height": "6", "width": "6", "kinds": "5"}
# For each game that an exercise can name: which of the two it is, and its set-up form.
ON_A_CLASS = {"snakes": ("snakes", {}), "gems": ("gems", GEMS | {"moves": "12"})}
ON_A_CHAPTER = {
    "race": ("snakes", {"board": "race"}),
    "bounce": ("snakes", {"board": "race", "finish": "bounce"}),
    "jumps": ("snakes", {"board": "short"}),
    "gems": ("gems", GEMS | {"moves": "6", "specials": "off"}),
}
# The pupil moves every token, so nothing happens behind their code's back. Red is before blue,
# which isn't the alphabet's order.
SIDES = {"gems": [0], "snakes": [1, 0]}


@bp.url_value_preprocessor
def _allow_large_answers(endpoint: str | None, values: object) -> None:
    if endpoint == "mine.judge":
        request.max_content_length = request.max_form_memory_size = LARGEST_ANSWER


@bp.post("")
def start(key: str) -> ResponseReturnValue:
    if own.exercise_at(key).is_a_bot:
        return go_to(url_for("bots.page", key=key))
    person, (game, choices) = current_person(), _set_up(key)
    plan = game_named(game).read_plan(choices, IN_TURNS, shelf())
    sides = [nth_side(n, (rounds.OWN_SEAT,)) for n in SIDES[game]]
    room = add_room(rounds.alone(person, plan, choices, sides))
    board = request.form.get("board")
    return go_to(url_for(".page", key=key, played=room.id, board=board))


@bp.get("/<played>")
def page(key: str, played: str) -> ResponseReturnValue:
    exercise = _playable(key)
    boards, sources = own.boards_for(exercise), own.beside(exercise)
    if board := boards.get(request.args.get("board", ""), next(iter(boards.values()), None)):
        sources["taulers"] = board
    sources[exercise.module] = own.draft_of(exercise).source
    workshop_room = activity.room_of(rooms(), current_person())
    onward = own.neighbours(exercise, workshop_room).after
    show = partial(
        screen.show,
        _own(key, played),
        "play",
        exercise=exercise,
        kit=runtime.kit(),
        workshop_room=workshop_room,
        onward=onward,
        next_chapter=next(
            (it for it in catalogue.chapters() if it.exercises[0].key == onward), None
        ),
    )
    if not isinstance(exercise.settings.game, GameTable):
        job = {"modules": exercise.loading() | {"sources": sources}}
        return show("course/workshop/mine/page.html", job=job)
    together = chapter_game.played_with(exercise)
    written = [it.key for it in together if it.module in sources]
    sources |= {name: source for it in together for name, source in it.given.items()}
    jobs = {"written": written, "sources": sources}
    return show("course/workshop/mine/chapter.html", together=together, job=jobs)


@bp.get("/<played>/checks")
def checks(key: str, played: str) -> dict[str, object]:
    """Return the jobs of the step that the browser has got to, which in a new game is the first.

    A request that made no step, such as choosing a gem, gets no jobs.
    """
    exercise, game = _on_a_chapter(key), _own(key, played).round.games[0]
    is_same, last = request.args.get("game") == game.id, game.last.number
    step = forms.number(request.args, "step", 0, last + 1) if is_same else 0
    is_made = step <= last
    asked = chapter_game.asked_in(exercise, load_steps(rooms().db, game, step)) if is_made else []
    jobs = {it.key: it.job() for it in asked}
    return {"game": game.id, "step": min(step, last), "jobs": jobs, "more": step < last}


@bp.post("/<played>/checks")
def judge(key: str, played: str) -> str:
    """Show a step's calls or, if one of them went wrong, why the game stops."""
    exercise, game = _on_a_chapter(key), _own(key, played).round.games[0]
    if request.form.get("game") != game.id:  # another tab has begun a new game
        return ""
    step = forms.number(request.form, "step", 0, game.last.number)
    steps = load_steps(rooms().db, game, step)
    asked = chapter_game.asked_in(exercise, steps)
    asked = [it for it in asked if f"answer-{it.key}" in request.form]
    tried = {
        it.key: Tried(reports.source(f"source-{it.key}"), reports.answer(f"answer-{it.key}"))
        for it in asked
    }
    if stop := chapter_game.first_stop(asked, tried, steps[-1].side):
        return render_template("course/workshop/mine/stop.html", stop=stop, step=step)
    calls = {it.key: chapter_game.first_call(it) for it in asked}
    return render_template("course/workshop/mine/calls.html", calls=calls)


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
    script = scripts.of_a_game(own.exercise_at(key), found.lines, found.call, found.answer)
    return render_template(
        "course/workshop/mine/difference.html", key=key, found=found, script=script
    )


def _playable(key: str) -> Exercise:
    exercise = own.exercise_at(key)
    return exercise if exercise.has_a_game and not exercise.is_a_bot else abort(404)


def _on_a_chapter(key: str) -> Exercise:
    exercise = _playable(key)
    return exercise if isinstance(exercise.settings.game, GameTable) else abort(404)


def _set_up(key: str) -> tuple[str, dict[str, str]]:
    table = _playable(key).settings.game
    game, form = ON_A_CHAPTER[table.play] if isinstance(table, GameTable) else ON_A_CLASS[table]
    return game, form | {"module": key}


def _own(key: str, played: str) -> Room:
    room = seated(played)
    if room.is_shared or room.round.choices != _set_up(key)[1]:
        raise NoSuchRoom
    return room


def _lines(key: str, room: Room) -> list[games.ScriptLine]:
    if isinstance(_playable(key).settings.game, GameTable):
        abort(404)
    with rooms().db.snapshot() as db:
        return games.lines_of(key, history.calls(db, room.round.games[0].id))
