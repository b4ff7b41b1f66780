"""The editor of a pack: its name, and its questions one at a time.

Each view goes through the whole pack, which may be megabytes, so each waits its turn.
"""

import math
from dataclasses import replace

from flask import flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.questions import Question
from webapp.questions.formats import checking
from webapp.questions.packs import editing, saving
from webapp.questions.packs.routes.shelf import bp, own_pack
from webapp.server import slow
from webapp.store import packs as store
from webapp.store.packs import Pack
from webapp.tables import names
from webapp.views.context import tables
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

PER_PAGE = 50


@bp.get("/<pack_id>")
@slow.in_turn
def editor(pack_id: str) -> str:
    return _editor(own_pack(pack_id))


@bp.post("/<pack_id>")
@slow.in_turn
def add(pack_id: str) -> ResponseReturnValue:
    try:
        _put(pack_id)
    except Refused as refusal:
        return _editor(own_pack(pack_id), problem=explain(refusal)), 422
    return go_to(url_for(".editor", pack_id=pack_id, adding=1))


@bp.post("/<pack_id>/name")
@slow.in_turn
def rename(pack_id: str) -> ResponseReturnValue:
    with tables().db.transaction():
        pack = own_pack(pack_id)
        try:
            name = names.clean(request.form.get("name", ""), saving.LONGEST_NAME) or pack.name
        except Refused as refusal:
            return _editor(pack, name_problem=explain(refusal)), 422
        store.save(tables().db, current_person(), replace(pack, name=name))
    return go_to(url_for(".editor", pack_id=pack_id))


@bp.get("/<pack_id>/questions/<key>")
@slow.in_turn
def question(pack_id: str, key: str) -> ResponseReturnValue:
    pack = own_pack(pack_id)
    if (at := editing.position(pack, key)) is None:
        return _gone(pack)
    return _question(pack, key, pack.questions[at])


@bp.post("/<pack_id>/questions/<key>")
@slow.in_turn
def change(pack_id: str, key: str) -> ResponseReturnValue:
    try:
        at = _put(pack_id, key)
    except Refused as refusal:
        return _question(own_pack(pack_id), key, _typed(), explain(refusal)), 422
    return go_to(_place(pack_id, at))


@bp.post("/<pack_id>/questions/<key>/delete")
@slow.in_turn
def remove(pack_id: str, key: str) -> ResponseReturnValue:
    with tables().db.transaction():
        pack = own_pack(pack_id)
        if (at := editing.position(pack, key)) is None:
            return _gone(pack)
        store.save(tables().db, current_person(), editing.remove(pack, at))
    flash(_("Question %(number)s is deleted.", number=at + 1))
    return go_to(_place(pack_id, max(at - 1, 0)))


def _typed() -> Question:
    """The form as it was filled in, unchecked."""
    right, wrong = (tuple(filter(str.strip, request.form.getlist(n))) for n in ("right", "wrong"))
    return Question(request.form.get("text", ""), right, wrong)


def _put(pack_id: str, key: str = "") -> int:
    with tables().db.transaction():
        pack, typed = own_pack(pack_id), _typed()
        pack, at = editing.put(pack, checking.question(typed.text, typed.right, typed.wrong), key)
        store.save(tables().db, current_person(), pack)
    flash(_("Question %(number)s is saved.", number=at + 1))
    return at


def _place(pack_id: str, at: int) -> str:
    return url_for(".editor", pack_id=pack_id, page=at // PER_PAGE + 1, _anchor=f"q{at + 1}")


def _gone(pack: Pack) -> ResponseReturnValue:
    flash(_("That question has been changed or deleted already."))
    return go_to(url_for(".editor", pack_id=pack.id))


def _editor(pack: Pack, problem: str = "", name_problem: str = "") -> str:
    pages = max(math.ceil(len(pack.questions) / PER_PAGE), 1)
    adding = bool(problem) or "adding" in request.args
    page = min(max(request.args.get("page", pages if adding else 1, type=int), 1), pages)
    rows = list(enumerate(zip(editing.keys(pack), pack.questions, strict=True), 1))
    return render_template(
        "questions/packs/editor.html",
        pack=pack,
        rows=rows[(page - 1) * PER_PAGE : page * PER_PAGE],
        page=page,
        pages=pages,
        adding=adding or not rows,
        typed=_typed(),
        LONGEST_PACK_NAME=saving.LONGEST_NAME,
        problem=problem,
        name_problem=name_problem,
    )


def _question(pack: Pack, key: str, shown: Question, problem: str = "") -> str:
    back = _place(pack.id, editing.position(pack, key) or 0)
    return render_template(
        "questions/packs/question.html",
        pack=pack,
        key=key,
        question=shown,
        back=back,
        problem=problem,
    )
