"""The home page, and the ways to start a game at one screen."""

from dataclasses import replace

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp import forms
from webapp.kinds import KINDS
from webapp.kinds.kind import Kind
from webapp.language import explain
from webapp.store import records
from webapp.store import tables as store
from webapp.tables import rounds
from webapp.views import visitor
from webapp.views.context import current_person, go_to, hall, limits, shelf

bp = Blueprint("home", __name__)

TO_CONTINUE = 12
ROOMS = 6  # at a time


@bp.get("/")
def page() -> str:
    db, person = hall().db, current_person()
    skip = forms.number(request.args, "skip", 0, 10**6, default=0)
    rooms = [hall().get(table_id) for table_id in store.rooms(db, person, ROOMS + 1, skip)]
    return render_template(
        "home.html",
        tables=list(map(hall().get, store.played_at(db, person, TO_CONTINUE, over=False))),
        finished=list(map(hall().get, store.played_at(db, person, TO_CONTINUE, over=True))),
        rooms=rooms[:ROOMS],
        older=skip + ROOMS if rooms[ROOMS:] else None,
    )


@bp.get("/new/<kind_name>")
def options(kind_name: str) -> str:
    kind = named_kind(kind_name)
    form = visitor.habits() | request.args.to_dict()
    return render_template("setup.html", kind=kind, form=form, shelf=shelf())


@bp.post("/new/<kind_name>")
def start(kind_name: str) -> ResponseReturnValue:
    kind, form = named_kind(kind_name), request.form
    limits().tables.check(current_person())
    try:
        plan, sides = kind.read_plan(form, "turns", shelf()), kind.read_sides(form)
    except Refused as refusal:  # the form comes back as it was filled in
        context = {"kind": kind, "form": form, "shelf": shelf(), "problem": explain(refusal)}
        return render_template("setup.html", **context), 422
    visitor.keep_habits(kind.habits)
    table = rounds.alone(current_person(), plan, sides)
    best = records.best(hall().db, current_person(), table.record_key)
    hall().add(replace(table, best=best, choices=forms.remembered(form)))
    limits().tables.count(table)
    return go_to(url_for("play.page", table_id=table.id))


def named_kind(name: str) -> Kind:
    return KINDS.get(name) or abort(404)
