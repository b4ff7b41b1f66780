"""The home page, and the ways to start a game at one screen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import IN_TURNS, Room
from webapp.rooms import rounds
from webapp.store import ages
from webapp.store import rooms as store
from webapp.views.context import add_room, game_named, registry, rooms, seated, shelf
from webapp.web import forms, visitor
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("home", __name__)

GAMES = 12  # at a time
ROOMS = 6


class Listing(NamedTuple):
    """One page of a list of rooms, and how many to skip for the pages on either side."""

    rooms: list[tuple[Room, float]]  # each with when it last changed
    newer: int | None
    older: int | None


@bp.get("/")
def page() -> str:
    db, person = rooms().db, current_person()
    return render_template(
        "views/home/page.html",
        games=[game.about for game in registry().games.values()],
        classes=[_dated(room_id) for room_id in store.classes(db, person)],
        rooms=_listing("skip", ROOMS, partial(store.quick_rooms, db, person)),
        going=_listing("going", GAMES, partial(store.played_at, db, person, over=False)),
        finished=_listing("finished", GAMES, partial(store.played_at, db, person, over=True)),
    )


@bp.get("/help")
def help_page() -> str:
    return render_template("views/home/help.html")


@bp.route("/games/<room_id>/delete", methods=["GET", "POST"])
def delete(room_id: str) -> ResponseReturnValue:
    """Delete a game at one screen. A shared room is deleted from its Controls."""
    room = seated(room_id)
    if not room.is_private_to(current_person()):
        abort(403)
    if request.method != "POST":
        when = ages.touched(rooms().db, room_id)
        return render_template("views/home/delete.html", room=room, when=when)
    rooms().delete(room_id)
    flash(_("The game has been deleted."))
    return go_to(url_for(".page"))


@bp.get("/new/<game_name>")
def options(game_name: str) -> str:
    game = game_named(game_name)
    form = visitor.remembered_options() | request.args.to_dict()
    return render_template("views/home/setup.html", game=game, form=form, shelf=shelf())


@bp.post("/new/<game_name>")
def start(game_name: str) -> ResponseReturnValue:
    game, form = game_named(game_name), request.form
    try:
        plan, sides = game.read_plan(form, IN_TURNS, shelf()), game.kind.read_sides(form)
    except Refused as refusal:  # the form comes back as it was filled in
        context = {"game": game, "form": form, "shelf": shelf(), "problem": explain(refusal)}
        return render_template("views/home/setup.html", **context), 422
    visitor.remember_options(game.about.remembered_options)
    room = add_room(rounds.alone(current_person(), plan, forms.remembered(form), sides))
    return go_to(url_for("play.page", room_id=room.id, python=request.args.get("python")))


def _dated(room_id: str) -> tuple[Room, float]:
    return rooms().get(room_id), ages.touched(rooms().db, room_id)


def _listing(parameter: str, size: int, find: Callable[[int, int], list[str]]) -> Listing:
    skip = forms.number(request.args, parameter, 0, 10**6, default=0)
    ids = find(size + 1, skip)
    return Listing(
        [_dated(room_id) for room_id in ids[:size]],
        newer=max(skip - size, 0) if skip else None,
        older=skip + size if ids[size:] else None,
    )
