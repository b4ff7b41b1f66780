"""The home page, and the ways to start a game at one screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Table
from webapp.store import ages
from webapp.store import tables as store
from webapp.tables import rounds
from webapp.views.context import games, kind_named, limits, seated, shelf, tables
from webapp.web import forms, visitor
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("home", __name__)

GAMES = 12  # at a time
ROOMS = 6


class Listing(NamedTuple):
    """One page of a list of tables, and how many to skip for the pages on either side."""

    tables: list[tuple[Table, float]]  # each with when it last changed
    newer: int | None
    older: int | None


@bp.get("/")
def page() -> str:
    db, person = tables().db, current_person()
    return render_template(
        "views/home/page.html",
        games=[kind.about for kind in games().by_name.values()],
        rooms=_listing("skip", ROOMS, partial(store.rooms, db, person)),
        going=_listing("going", GAMES, partial(store.played_at, db, person, over=False)),
        finished=_listing("finished", GAMES, partial(store.played_at, db, person, over=True)),
    )


@bp.route("/games/<table_id>/delete", methods=["GET", "POST"])
def delete(table_id: str) -> ResponseReturnValue:
    """A game at one screen. A room is its host's to delete, from the controls."""
    table = seated(table_id)
    if table.room or not table.is_host(current_person()):
        abort(403)
    if request.method != "POST":
        when = ages.touched(tables().db, table_id)
        return render_template("views/home/delete.html", table=table, when=when)
    tables().delete(table_id)
    flash(_("The game has been deleted."))
    return go_to(url_for(".page"))


@bp.get("/new/<kind_name>")
def options(kind_name: str) -> str:
    kind = kind_named(kind_name)
    form = visitor.remembered_options() | request.args.to_dict()
    return render_template("views/home/setup.html", kind=kind, form=form, shelf=shelf())


@bp.post("/new/<kind_name>")
def start(kind_name: str) -> ResponseReturnValue:
    kind, form = kind_named(kind_name), request.form
    limits().tables.check(current_person())
    try:
        plan, sides = kind.read_plan(form, "turns", shelf()), kind.read_sides(form)
    except Refused as refusal:  # the form comes back as it was filled in
        context = {"kind": kind, "form": form, "shelf": shelf(), "problem": explain(refusal)}
        return render_template("views/home/setup.html", **context), 422
    visitor.remember_options(kind.about.remembered_options)
    table = rounds.alone(current_person(), plan, sides)
    tables().add(replace(table, choices=forms.remembered(form)))
    limits().tables.count(table)
    return go_to(url_for("play.page", table_id=table.id, python=request.args.get("python")))


def _listing(parameter: str, size: int, find: Callable[[int, int], list[str]]) -> Listing:
    skip = forms.number(request.args, parameter, 0, 10**6, default=0)
    ids = find(size + 1, skip)
    return Listing(
        [(tables().get(table_id), ages.touched(tables().db, table_id)) for table_id in ids[:size]],
        newer=max(skip - size, 0) if skip else None,
        older=skip + size if ids[size:] else None,
    )
