"""The home page, and the ways to start a game at one screen."""

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.kinds import KINDS
from webapp.kinds.kind import Kind
from webapp.language import explain
from webapp.store import records
from webapp.store import tables as store
from webapp.tables import rounds
from webapp.views.context import current_person, go_to, hall

bp = Blueprint("home", __name__)

TO_CONTINUE = 12


@bp.get("/")
def page() -> str:
    ids = store.unfinished(hall().db, current_person(), TO_CONTINUE)
    return render_template("home.html", tables=[hall().get(table_id) for table_id in ids])


@bp.get("/new/<kind_name>")
def options(kind_name: str) -> str:
    return render_template("setup.html", kind=named_kind(kind_name), form=request.args)


@bp.post("/new/<kind_name>")
def start(kind_name: str) -> ResponseReturnValue:
    kind = named_kind(kind_name)
    try:
        plan, sides = kind.read_plan(request.form), kind.read_sides(request.form)
    except Refused as refusal:  # the form comes back as it was filled in
        page = render_template("setup.html", kind=kind, form=request.form, problem=explain(refusal))
        return page, 422
    best = records.best(hall().db, current_person(), plan.setup.record_key())
    table = hall().add(rounds.alone(current_person(), plan, sides, best))
    return go_to(url_for("play.page", table_id=table.id))


def named_kind(name: str) -> Kind:
    return KINDS.get(name) or abort(404)
