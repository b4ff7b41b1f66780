"""Looks back at a table's games: step by step, as a doctest, or as the start of a new one."""

import re
from dataclasses import replace

from flask import Blueprint, Response, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.questions.revision import Revision
from webapp.course.python import frames, parts
from webapp.games.kind import scene_of
from webapp.model import TEACHER, Game, Mode, NoSuchTable, Plan, Table
from webapp.screens.wall import on_show
from webapp.server import slow
from webapp.store import history as past
from webapp.store import tables as store
from webapp.tables import branches
from webapp.views import context, screen
from webapp.views.context import kind_at, seated_or_host, tables
from webapp.web import forms
from webapp.web.language import _
from webapp.web.replies import download, from_htmx, go_to
from webapp.web.visitor import current_person

bp = Blueprint("steps", __name__, url_prefix="/t/<table_id>")


@bp.get("/games")
def games(table_id: str) -> str:
    table = seated_or_host(table_id)

    def listing() -> str:
        with tables().db.snapshot() as db:
            rounds = reversed(list(past.rounds(db, table.id)))
        listed = [(played, game) for played in rounds for game in _visible(played)]
        return render_template("course/python/games.html", table=table, games=listed)

    return slow.run(listing)


@bp.get("/steps")
def page(table_id: str) -> str:
    table, game = _chosen(table_id)
    last = game.last.number
    place = re.fullmatch(r"([0-9]{1,9})(?:\.([0-9]{1,3}))?", request.args.get("at", ""))
    if place and int(place[1]) <= last:
        game = store.load_game(tables().db, game.id, up_to=int(place[1]))
    kind, frame = kind_at(table), frames.whole(game, last)
    if place and place[2] and int(place[1]) <= last:
        frame = frames.partway(kind, frame, int(place[2]))
    viewer = screen.viewer("steps")
    shown = parts.looking_back(kind, table, frame, viewer, request.args.get("from", ""))
    html = screen.paint(shown, viewer)
    if from_htmx():
        return html
    teacher = current_person() == TEACHER
    return render_template(
        "course/python/steps.html",
        table=table,
        about=kind.about,
        screen=shown,
        html=html,
        teacher=teacher,
    )


@bp.get("/doctest")
def doctest(table_id: str) -> Response:
    table, game = _chosen(table_id)
    kind = kind_at(table)

    def written() -> bytes:
        with tables().db.snapshot() as db:
            calls = past.calls(db, game.id) or abort(404)  # deleted while this waited
        return kind.doctest(calls, _(kind.about.title)).encode()

    return download(slow.run(written), f"tests-{kind.about.name}-{game.id[:6]}.txt", "text/plain")


@bp.post("/branch")
def branch(table_id: str) -> ResponseReturnValue:
    table, game = _chosen(table_id)
    if current_person() != TEACHER:
        abort(403)
    history = store.load_steps(tables().db, game, forms.number(request.form, "at", 0, 10**9))
    new = tables().add(branches.branch(table, game, history, TEACHER))
    if request.form.get("partway"):
        flash(_("A game can't start in the middle of a cascade, so this one starts at its end."))
    return go_to(url_for("play.page", table_id=new.id, python=1))


def _visible(table: Table) -> list[Game]:
    """Another pupil's board would show which gems are to come in a race, or what they got wrong."""
    seat = table.seat_of(current_person())
    own = seat and table.standing_of(seat)
    others = [game for game in table.games if not own or game is not own.game]
    private = any(isinstance(game.state, Revision) for game in others)
    all_seen = table.is_host(current_person()) or (table.over and not private)
    return ([own.game] if own else []) + (others if all_seen else [])


def _chosen(table_id: str) -> tuple[Table, Game]:
    """The game that the request names, or else this person's current one, with its round."""
    table, game_id = seated_or_host(table_id), request.values.get("game")
    kind_of = context.games().kind_of
    if any(kind_of(g.setup).subject(scene_of(table, g), g.state).secret for g in table.games):
        raise Refused("The Python view comes back when the question closes.")
    if not (game_id or table.games):  # in a lobby, the game before it
        if not table.round:
            raise Refused("No game has been played here yet.")
        table = store.load_round(tables().db, table, table.round - 1)
    if not game_id and table.games and not table.seat_of(current_person()):
        game_id = (on_show(table, leader=True) or table.games[0]).id
    if game_id and not table.game(game_id):
        table = store.load_round_of(tables().db, table, game_id)
    for game in _visible(table):
        if game_id in (None, game.id):
            return _as_planned(table, game), game
    raise NoSuchTable


def _as_planned(table: Table, game: Game) -> Table:
    """A room may have moved on to something else, and keeps no old plans: its games tell enough."""
    if game.setup == table.plan.setup:
        return table
    mode: Mode = "race" if table.games[1:] else "at-once" if game.turns.at_once else "turns"
    return replace(table, plan=Plan(game.setup, mode))
