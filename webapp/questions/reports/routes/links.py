"""A room's practice links, for its host."""

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Room
from webapp.questions.games import revising
from webapp.questions.reports import practising
from webapp.questions.revision.style import OWN_PACE
from webapp.screens.people import invitation
from webapp.store import practice
from webapp.views.context import hosted, registry, rooms, shelf, sites
from webapp.views.hosting import open_room
from webapp.views.plans import read_lobby
from webapp.web.language import explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("links", __name__)


@bp.get("/t/<room_id>/practice")
def page(room_id: str) -> str:
    room = hosted(room_id)
    links = practice.links_of(rooms().db, room.id)
    named = (link for link in links if link.pack == request.args.get("pack"))
    return render_template(
        "questions/reports/links.html",
        room=room,
        links=links,
        shown=next(named, links[0] if links else None),
        packs=practising.packs(registry(), shelf(room.host)),
        site=invitation(room, sites()).site,
    )


@bp.post("/t/<room_id>/practice")
def make(room_id: str) -> ResponseReturnValue:
    return _make(hosted(room_id), request.form.get("pack", ""))


@bp.post("/t/<room_id>/practice/close")
def close(room_id: str) -> ResponseReturnValue:
    room, pack = hosted(room_id), request.form.get("pack", "")
    practice.close_link(rooms().db, room.id, pack)
    return go_to(url_for(".page", room_id=room.id, pack=pack[:80]))


@bp.post("/practice")
def make_with_a_room() -> ResponseReturnValue:
    """Make a link from a pack's page. Its results go to the room that has one, or to a new one."""
    pack = request.form.get("pack", "")
    for link in practice.links_to(rooms().db, current_person(), pack):
        return _make(rooms().get(link.room_id), pack)
    choices = {"pack": pack, "mode": OWN_PACE.name}
    return _make(open_room(read_lobby(revising(registry())[0], choices, shelf())), pack)


def _make(room: Room, pack: str) -> ResponseReturnValue:
    try:
        practising.open_link(registry(), shelf(room.host), room, pack)
    except Refused as refusal:
        flash(explain(refusal))
    return go_to(url_for(".page", room_id=room.id, pack=pack[:80]))
