"""Looks back at a table's games: step by step, as a doctest, or as the start of a new one."""

import re

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.export import doctest_of_game
from core.game import Refused
from webapp.course.python import frames, parts
from webapp.games import kind_of
from webapp.model import TEACHER, Game, Table
from webapp.store import tables as store
from webapp.tables import branches
from webapp.tables.tables import NoSuchTable
from webapp.views import screen
from webapp.views.context import current_person, download, from_htmx, go_to, seated_or_host, tables
from webapp.web import forms
from webapp.web.language import _

bp = Blueprint("steps", __name__, url_prefix="/t/<table_id>")


@bp.get("/games")
def games(table_id: str) -> str:
    table = seated_or_host(table_id)
    rounds = (store.load_round(tables().db, table, n) for n in range(table.round, -1, -1))
    listed = [(played, game) for played in rounds for game in _visible(played)]
    return render_template("course/python/games.html", table=table, games=listed)


@bp.get("/steps")
def page(table_id: str) -> str:
    table, game = _chosen(table_id)
    last = game.last.number
    place = re.fullmatch(r"([0-9]{1,9})(?:\.([0-9]{1,3}))?", request.args.get("at", ""))
    if place and int(place[1]) <= last:
        game = store.load_game(tables().db, game.id, up_to=int(place[1]))
    if place and place[2] and int(place[1]) <= last:
        frame = frames.partway(game, int(place[2]), last)
    else:
        frame = frames.whole(game, last)
    viewer = screen.viewer("steps")
    shown = parts.screen(table, frame, viewer, request.args.get("from", ""))
    html = screen.paint(shown, viewer)
    if from_htmx():
        return html
    teacher = current_person() == TEACHER
    return render_template(
        "course/python/steps.html", table=table, screen=shown, html=html, teacher=teacher
    )


@bp.get("/doctest")
def doctest(table_id: str) -> Response:
    _round, game = _chosen(table_id)
    kind = kind_of(game.setup)
    text = doctest_of_game(store.load_calls(tables().db, game.id), _(kind.title))
    return download(text.encode(), f"tests-{kind.name}-{game.id[:6]}.txt", "text/plain")


@bp.post("/branch")
def branch(table_id: str) -> ResponseReturnValue:
    table, game = _chosen(table_id)
    if current_person() != TEACHER:
        abort(403)
    history = store.load_steps(tables().db, game.id, forms.number(request.form, "at", 0, 10**9))
    new = tables().add(branches.branch(table, game, history, TEACHER))
    return go_to(url_for("play.page", table_id=new.id, python=1))


def _visible(table: Table) -> list[Game]:
    """While a race is on, another pupil's board would show which gems are to come."""
    seat = table.seat_of(current_person())
    own = seat and table.standing_of(seat)
    others = [game for game in table.games if not own or game is not own.game]
    all_seen = table.is_host(current_person()) or table.over
    return ([own.game] if own else []) + (others if all_seen else [])


def _chosen(table_id: str) -> tuple[Table, Game]:
    """The game that the request names, or else this person's current one, with its round."""
    table, game_id = seated_or_host(table_id), request.values.get("game")
    if any(game.state.hides_object for game in table.games):
        raise Refused("The Python view comes back when the question closes.")
    if game_id and not table.game(game_id):
        table = store.load_round(tables().db, table, store.round_of(tables().db, table_id, game_id))
    for game in _visible(table):
        if game_id in (None, game.id):
            return table, game
    raise NoSuchTable
