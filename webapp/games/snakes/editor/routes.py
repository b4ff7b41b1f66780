"""The shelf of a person's boards, and the editor, which saves every change."""

import re

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.snakes import notation
from core.snakes.boards import SQUARES, Board
from core.snakes.playable import faults
from core.snakes.rules import Rules
from webapp.games.snakes import options
from webapp.games.snakes.drawing import draw
from webapp.games.snakes.editor import edits, saving
from webapp.games.snakes.odds.report import report
from webapp.games.snakes.shelf import built_in_boards
from webapp.server import slow
from webapp.store import boards as store
from webapp.views.context import rooms
from webapp.web import forms
from webapp.web.decoding import text_of
from webapp.web.language import explain
from webapp.web.replies import download, from_htmx, go_to
from webapp.web.visitor import current_person

bp = Blueprint("boards", __name__, url_prefix="/boards")


@bp.get("")
def shelf() -> str:
    return _shelf()


@bp.post("")
def create() -> ResponseReturnValue:
    built_in = {saved.id: saved for saved in built_in_boards()}
    how = forms.choice(request.form, "how", ("new", "upload", *built_in))
    try:
        match how:
            case "new":
                return _open_new("", edits.fresh(request.form), Rules())
            case "upload":
                if not (file := request.files.get("file")):
                    raise Refused("Choose a board's file first.")
                return _open_new(*notation.read_file(text_of(file.read()) or ""))
            case _:
                saved = built_in[how]
                return _open_new(saved.name, saved.board, saved.rules)
    except Refused as refusal:
        return _shelf(explain(refusal)), 422


@bp.get("/<board_id>")
def editor(board_id: str) -> str:
    return _editor("games/snakes/editor/page.html", board_id)


@bp.post("/<board_id>")
def edit(board_id: str) -> ResponseReturnValue:
    problem = ""
    try:
        saving.apply(rooms().db, current_person(), _own(board_id), request.form)
    except Refused as refusal:
        problem = explain(refusal)
    if not from_htmx() and not problem:
        return go_to(url_for(".editor", board_id=board_id))
    template = "games/snakes/editor/reply.html" if from_htmx() else "games/snakes/editor/page.html"
    return _editor(template, board_id, problem), 200 if from_htmx() else 422


@bp.post("/<board_id>/copy")
def copy(board_id: str) -> ResponseReturnValue:
    saved = _own(board_id)
    return _open_new(saved.name, saved.board, saved.rules)


@bp.route("/<board_id>/delete", methods=["GET", "POST"])
def delete(board_id: str) -> ResponseReturnValue:
    saved = _own(board_id)
    if request.method != "POST":
        return render_template("games/snakes/editor/delete.html", saved=saved, draw=draw)
    store.delete(rooms().db, saved)
    return go_to(url_for(".shelf"))


@bp.get("/<board_id>/file")
def file(board_id: str) -> Response:
    saved = _own(board_id)
    stem = "-".join(re.findall(r"\w+", saved.name)) or saved.id
    content = notation.write_file(saved.name, saved.board, saved.rules)
    return download(content, f"{stem}.json", "application/json")


def _own(board_id: str) -> store.SavedBoard:
    return store.get(rooms().db, current_person(), board_id) or abort(404)


def _open_new(name: str, board: Board, rules: Rules) -> ResponseReturnValue:
    saved = saving.add(rooms().db, current_person(), name, board, rules)
    return go_to(url_for(".editor", board_id=saved.id))


def _shelf(problem: str = "") -> str:
    boards = store.owned(rooms().db, current_person())
    return slow.run(  # a full shelf is many boards to check and to draw
        lambda: render_template(
            "games/snakes/editor/shelf.html",
            boards=boards,
            drafts={saved.id for saved in boards if faults(saved.board, saved.rules)},
            built_in=built_in_boards(),
            draw=draw,
            SQUARES=SQUARES,
            typed=request.form,
            problem=problem,
        )
    )


def _editor(template: str, board_id: str, problem: str = "") -> str:
    """A refused form comes back as it was filled in, with the problem beside it."""
    saved = _own(board_id)
    found = faults(saved.board, saved.rules)
    return render_template(
        template,
        saved=saved,
        board_id=board_id,
        drawing=draw(saved.board, saved.rules.start),
        faults=[(fault.square, explain(fault.why)) for fault in found],
        strays=edits.off_the_board(saved.board),
        odds=None if found else report(saved.board, saved.rules),
        history=store.history(rooms().db, saved),
        form=options.fields_of(saved.rules),
        dictionary=notation.write_jumps(saved.board.jumps),
        SQUARES=SQUARES,
        LONGEST_BOARD_NAME=saving.LONGEST_NAME,
        typed=request.form if problem else {},
        problem=problem,
    )
