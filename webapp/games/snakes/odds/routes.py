"""A board's simulation and printed page, and how a game's chances swung."""

import secrets

from flask import Blueprint, abort, render_template, request

from core.snakes import playable
from core.snakes.game import SnakesSetup
from webapp.games.snakes import drawing, words
from webapp.games.snakes.odds import chances, charts
from webapp.games.snakes.odds.report import with_simulation
from webapp.games.snakes.shelf import board_on
from webapp.model import Step
from webapp.server import slow
from webapp.store import rooms as store
from webapp.views.context import rooms, shelf, watched_or_joined
from webapp.web.replies import from_htmx

bp = Blueprint("odds", __name__)


@bp.get("/boards/<board_id>/simulation")
def simulation(board_id: str) -> str:
    saved = board_on(shelf(), board_id)
    playable.check(saved.board, saved.rules)
    odds = with_simulation(saved.board, saved.rules, secrets.token_hex(8))
    template = (
        "games/snakes/odds/lengths.html" if from_htmx() else "games/snakes/odds/simulation.html"
    )
    return render_template(template, odds=odds, board_id=board_id, saved=saved)


@bp.get("/boards/<board_id>/print")
def printed(board_id: str) -> str:
    saved = board_on(shelf(), board_id)
    playable.check(saved.board, saved.rules)
    return render_template(
        "games/snakes/odds/printed.html",
        saved=saved,
        drawing=drawing.draw(saved.board, saved.rules.start),
        rules=words.rules(SnakesSetup(saved.board, saved.rules), at_once=False),
    )


@bp.get("/t/<room_id>/chances")
def swings(room_id: str) -> str:
    room = watched_or_joined(room_id)
    if not (
        room.round.games and isinstance(setup := room.round.plan.setup, SnakesSetup)
    ):  # not with questions
        abort(404)
    game = room.round.games[0]

    def steps() -> list[Step]:
        with rooms().db.snapshot() as db:
            return store.load_steps(db, game, game.last.number) or abort(404)

    history = chances.history(setup, slow.run(steps))
    shown = [standing.side for standing in room.round.standings[:8] if standing.side.key in history]
    return render_template(
        f"games/snakes/odds/{'swing_chart' if 'chart' in request.args else 'swings'}.html",
        room=room,
        game=game,
        sides=shown,
        history=history,
        charts=charts,
    )
