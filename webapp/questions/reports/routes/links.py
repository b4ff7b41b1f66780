"""A room's practice links, for its host."""

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Table
from webapp.questions.reports import again, practising
from webapp.screens.wall import invitation
from webapp.store import practice
from webapp.tables import rooms
from webapp.views.context import games, hosted, limits, shelf, sites, tables
from webapp.views.plans import read_room_plan
from webapp.views.room import new_room
from webapp.web.language import explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("links", __name__)


@bp.get("/t/<table_id>/practice")
def page(table_id: str) -> str:
    table = hosted(table_id)
    links = practice.links_of(tables().db, table.id)
    named = (link for link in links if link.pack == request.args.get("pack"))
    return render_template(
        "questions/reports/links.html",
        table=table,
        links=links,
        shown=next(named, links[0] if links else None),
        packs=practising.packs(games(), shelf(table.host)),
        site=invitation(table, sites()).site,
    )


@bp.post("/t/<table_id>/practice")
def make(table_id: str) -> ResponseReturnValue:
    return _make(hosted(table_id), request.form.get("pack", ""))


@bp.post("/t/<table_id>/practice/close")
def close(table_id: str) -> ResponseReturnValue:
    table, pack = hosted(table_id), request.form.get("pack", "")
    practice.close_link(tables().db, table.id, pack)
    return go_to(url_for(".page", table_id=table.id, pack=pack[:80]))


@bp.post("/practice")
def make_with_a_room() -> ResponseReturnValue:
    """From a pack's page. The results need a room: the one that has its link, or a new one."""
    pack = request.form.get("pack", "")
    for link in practice.links_to(tables().db, current_person(), pack):
        return _make(tables().get(link.room_id), pack)
    limits().tables.check(current_person())
    choices = {"pack": pack, "way": "own-pace"}
    plan = read_room_plan(again.revising(games())[0], choices, shelf())
    table = tables().add(rooms.lobby(current_person(), plan, choices, new_room()))
    limits().tables.count(table)
    return _make(table, pack)


def _make(table: Table, pack: str) -> ResponseReturnValue:
    try:
        practising.open_link(games(), shelf(table.host), table, pack)
    except Refused as refusal:
        flash(explain(refusal))
    return go_to(url_for(".page", table_id=table.id, pack=pack[:80]))
