"""Starts a duel at one screen, and shows the turn that decided one."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.snakes.duel.game import DuelState
from webapp.games.snakes.duel import ending
from webapp.games.snakes.duel.kind import DUEL, Duel
from webapp.games.snakes.duel.words import STRENGTHS
from webapp.rooms import rounds
from webapp.server import slow
from webapp.store import rooms as store
from webapp.views.context import add_room, rooms, screens, shelf, watched_or_joined
from webapp.web import forms
from webapp.web.language import explain
from webapp.web.replies import from_htmx, go_to
from webapp.web.visitor import current_person

bp = Blueprint("duel", __name__)


@bp.get("/duel")
def options() -> str:
    return _options_page(request.args)


@bp.post("/duel")
def start() -> ResponseReturnValue:
    kind, form = Duel(), request.form
    try:
        plan = kind.read_plan(form, DUEL, shelf())
    except Refused as refusal:
        return _options_page(form, explain(refusal)), 422
    room = rounds.alone(current_person(), plan, forms.remembered(form), kind.read_sides(form))
    return go_to(url_for("play.page", room_id=add_room(room).id))


@bp.get("/t/<room_id>/decider")
def decider(room_id: str) -> ResponseReturnValue:
    """It waits for the end, since the exact chances would tell a player which die to keep."""
    room = watched_or_joined(room_id)
    game = room.round.games[0] if room.round.games else abort(404)
    winner = (isinstance(game.state, DuelState) and ending.winner_of(game.state)) or abort(404)

    def found() -> ending.Decider:
        with rooms().db.snapshot() as db:
            steps = store.load_steps(db, game, game.last.number) or abort(404)
        return ending.decider(room, steps, winner)

    context = {"room": room, "decider": slow.run(found), "draw": screens().draw}
    template = "summary.html" if from_htmx() else "decider.html"
    return render_template(f"games/snakes/duel/{template}", **context)


def _options_page(form: forms.Form, problem: str = "") -> str:
    context = {"form": form, "shelf": shelf(), "strengths": STRENGTHS, "problem": problem}
    return render_template("games/snakes/duel/options.html", **context)
