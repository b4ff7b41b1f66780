"""Starts a heat, and gives its work to the teacher's page, where the bots run."""

from typing import Any

from flask import Blueprint, current_app, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from core.bots.answers import Answer, job_for
from core.bots.heats import HEATS
from core.bots.runs import Run
from core.marking.marks import STOPPED
from webapp.course import untrusted
from webapp.course.tournament import activity, entering
from webapp.course.tournament.activity import Tournament
from webapp.course.tournament.refereeing import Referee
from webapp.server import slow
from webapp.store import entries as store
from webapp.views import screen, switching
from webapp.views.context import hosted, rooms
from webapp.web import forms

bp = Blueprint("tournament", __name__, url_prefix="/t/<room_id>")

Json = dict[str, object]


@bp.record_once
def _install(state: BlueprintSetupState) -> None:
    state.app.extensions["referee"] = Referee(state.app.extensions["rooms"])


@bp.url_value_preprocessor
def _allow_large_answers(endpoint: str | None, values: object) -> None:
    if endpoint == "tournament.answer":
        request.max_content_length = request.max_form_memory_size = untrusted.LARGEST_ANSWER


@bp.post("/switch/tournament")
def begin(room_id: str) -> ResponseReturnValue:
    room, form, db = hosted(room_id), request.form, rooms().db
    is_under_way = isinstance(room.activity, Tournament) and room.activity.under_way
    if is_under_way and form.get("ending") != str(room.activity.number):  # a double click
        return screen.back_to(room)
    module = forms.choice(form, "bot", HEATS)
    tournament = entering.new_heat(db, room, module, forms.switch(form, "house"))
    reply = switching.switch(room, tournament)
    store.drop_sources(db, room_id, but=tournament.id)
    return reply


@bp.post("/tournament/work")
def work(room_id: str) -> Json:
    """Give a bot to run, with its first job. If other pages have all that are left, say to wait."""
    hosted(room_id)
    return _next_bot(room_id)


@bp.post("/tournament/<heat_id>/<int:entrant>")
def answer(room_id: str, heat_id: str, entrant: int) -> Json:
    """Take a bot's answers, and give its next job, if it has one."""
    hosted(room_id)
    return _next_job(room_id, heat_id, entrant, forms.number(request.form, "move", 0, 10**6))


@slow.in_turn
def _next_bot(room_id: str) -> Json:
    tournament = rooms().get(room_id).activity
    if not (isinstance(tournament, Tournament) and tournament.heat.waiting):
        return {}
    if not (lent := _referee().lend(tournament)):
        return {"wait": True}
    entrant, run = lent
    return _job(tournament, entrant, run) | {
        "address": url_for(".answer", room_id=room_id, heat_id=tournament.id, entrant=entrant),
        "sources": store.sources(rooms().db, room_id, tournament.id, entrant),
    }


@slow.in_turn
def _next_job(room_id: str, heat_id: str, entrant: int, move: int) -> Json:
    room = rooms().get(room_id)
    if not activity.is_holding(room, heat_id):
        return {}
    tournament, answers = activity.tournament_in(room), _read(request.form["answers"])
    run = _referee().play(room_id, tournament, entrant, move, answers)
    return _job(tournament, entrant, run) if run else {}


def _job(tournament: Tournament, entrant: int, run: Run[Any]) -> Json:
    """A house bot has no job: it plays on the server, a move at each request."""
    if tournament.house_bot(entrant):
        return {"move": run.move}
    return {"move": run.move, "job": job_for(run.contest, run.questions)}


def _read(text: str) -> tuple[Answer, ...]:
    """A bot that has spoilt its own answers is stopped, since a refusal would hold up the heat."""
    try:
        return untrusted.value_of(text, tuple[Answer, ...]) or (Answer(fault=STOPPED),)
    except untrusted.UNREADABLE:
        return (Answer(fault=STOPPED),)


def _referee() -> Referee:
    found: Referee = current_app.extensions["referee"]
    return found
