"""The home page, and the ways to start a game at one screen."""

from dataclasses import replace

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.store import records
from webapp.store import tables as store
from webapp.tables import rounds
from webapp.views.context import games, kind_named, limits, shelf, tables
from webapp.web import forms, visitor
from webapp.web.language import explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("home", __name__)

TO_CONTINUE = 12
ROOMS = 6  # at a time


@bp.get("/")
def page() -> str:
    db, person = tables().db, current_person()
    skip = forms.number(request.args, "skip", 0, 10**6, default=0)
    rooms = [tables().get(table_id) for table_id in store.rooms(db, person, ROOMS + 1, skip)]
    return render_template(
        "views/home/page.html",
        games=[kind.about for kind in games().by_name.values()],
        tables=list(map(tables().get, store.played_at(db, person, TO_CONTINUE, over=False))),
        finished=list(map(tables().get, store.played_at(db, person, TO_CONTINUE, over=True))),
        rooms=rooms[:ROOMS],
        older=skip + ROOMS if rooms[ROOMS:] else None,
    )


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
    best = records.best(tables().db, current_person(), table.record_key)
    tables().add(replace(table, best=best, choices=forms.remembered(form)))
    limits().tables.count(table)
    return go_to(url_for("play.page", table_id=table.id, python=request.args.get("python")))
