"""The shelf of a person's packs: starting, downloading and deleting one."""

import re
from dataclasses import replace

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.questions import markup
from webapp.questions import guard
from webapp.questions.formats import writing
from webapp.questions.formats.findings import MOST_WITH_PICTURES
from webapp.questions.games import built_in
from webapp.questions.packs import exports, saving
from webapp.server import slow
from webapp.store import packs as store
from webapp.store import pictures
from webapp.store.packs import Pack
from webapp.views.context import game_named, rooms
from webapp.web import forms
from webapp.web.language import _, explain
from webapp.web.replies import download, go_to
from webapp.web.visitor import current_person

bp = Blueprint("packs", __name__, url_prefix="/packs")


@bp.before_request
def _guard() -> None:
    """Hold back a pupil's pack while a class is asked its questions. It may be made of mistakes."""
    if pack_id := (request.view_args or {}).get("pack_id"):
        guard.check(rooms(), current_person(), lambda: _wordings(pack_id))


def _wordings(pack_id: str) -> frozenset[str]:
    return (store.deck(rooms().db, current_person(), pack_id) or abort(404)).wordings


@bp.get("")
def shelf() -> str:
    return shelf_page()


@bp.get("/template")
def template() -> Response:
    return download(writing.template(), f"{_('Questions')}.csv", "text/csv")


@bp.post("")
def create() -> ResponseReturnValue:
    if not re.fullmatch(r"[0-9a-f]{12}", pack_id := request.form.get("id", "")):
        raise forms.malformed()
    try:
        return keep(Pack(pack_id, "", ()))
    except Refused as refusal:
        return shelf_page(explain(refusal), request.form), 422


@bp.get("/<pack_id>/file")
def file(pack_id: str) -> Response:
    return _export(pack_id, exports.CSV)


@bp.get("/<pack_id>/gift")
def gift(pack_id: str) -> Response:
    return _export(pack_id, exports.GIFT)


@bp.get("/<pack_id>/zip")
def zipped(pack_id: str) -> Response:
    return _export(pack_id, exports.ZIP)


@slow.in_turn
def _export(pack_id: str, form: exports.Format) -> Response:
    pack = own_pack(pack_id)
    digests = slow.run_now(markup.digests, pack.questions)
    contents = pictures.fetch(rooms().db, current_person(), digests)
    stem = "_".join(re.findall(r"[\w·'-]+", pack.name)) or pack.id
    return download(*slow.run_now(exports.exported, pack.questions, contents, form, stem))


@bp.route("/<pack_id>/delete", methods=["GET", "POST"])
@slow.in_turn
def delete(pack_id: str) -> ResponseReturnValue:
    pack = own_pack(pack_id)
    if request.method != "POST":
        return render_template("questions/packs/delete.html", pack=pack)
    store.delete(rooms().db, current_person(), pack_id)
    return go_to(url_for(".shelf"))


def own_pack(pack_id: str) -> Pack:
    return slow.run_now(store.get, rooms().db, current_person(), pack_id) or abort(404)


def keep(pack: Pack) -> ResponseReturnValue:
    """Save a new pack under the name that was typed, and open it."""
    saving.add(rooms().db, current_person(), replace(pack, name=request.form.get("name", "")))
    return go_to(url_for(".editor", pack_id=pack.id))


def over_the_limit() -> str:
    megabytes = MOST_WITH_PICTURES // 2**20
    return _("That is over the limit of %(most)s MB. Split it into smaller packs.", most=megabytes)


def shelf_page(problem: str = "", typed: forms.Form | None = None) -> str:
    return render_template(
        "questions/packs/shelf.html",
        packs=store.owned(rooms().db, current_person()),
        built_in=built_in(game_named("snakes")),  # which a pack opens on
        new_id=saving.new_id(),
        MOST_WITH_PICTURES=MOST_WITH_PICTURES,
        LONGEST_PACK_NAME=saving.LONGEST_NAME,
        over_the_limit=over_the_limit(),
        typed=typed or {},
        problem=problem,
    )
