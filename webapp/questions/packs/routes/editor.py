"""The editor of a pack: its name, and its questions one at a time.

Each view goes through the whole pack, which may be megabytes, so each waits its turn and
does that in a thread. The turn also means that no pack changes between being read and being saved.
"""

import math
from dataclasses import replace
from typing import NamedTuple

from flask import flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import FileStorage

from core.game import Refused
from core.questions import Question
from webapp.questions import pictures
from webapp.questions.formats.findings import MOST_QUESTIONS
from webapp.questions.packs import editing, fields, saving
from webapp.questions.packs.routes.shelf import bp, own_pack
from webapp.rooms import names
from webapp.server import slow
from webapp.store import pictures as kept_pictures
from webapp.store.packs import Pack
from webapp.store.rooms import classes
from webapp.views.context import rooms
from webapp.web import forms
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

PER_PAGE = 50


class QuestionForm(NamedTuple):
    """What is in the form of a question."""

    typed: Question
    question: Question | None = None  # as pupils would see it, if it can be asked
    problem: str = ""
    looking: bool = False  # whether it was sent to be previewed, and not to be saved


BLANK = QuestionForm(Question("", ()))

for wording in fields.as_letters, fields.in_figures, fields.lettered:
    bp.add_app_template_filter(wording)
for doubt in fields.hard_to_type, fields.undescribed:
    bp.add_app_template_test(doubt)


@bp.url_value_preprocessor
def _allow_a_picture(endpoint: str | None, values: object) -> None:
    """With room for one that is too heavy, which is then refused with the rest of its form kept."""
    if endpoint in ("packs.add", "packs.change") and request.mimetype == "multipart/form-data":
        request.max_content_length = 3 * pictures.MOST_BYTES


@bp.get("/<pack_id>")
@slow.in_turn
def editor(pack_id: str) -> str:
    return _editor(own_pack(pack_id))


@bp.post("/<pack_id>")
@slow.in_turn
def add(pack_id: str) -> ResponseReturnValue:
    pack, sent = own_pack(pack_id), _sent()
    if sent.question and not sent.looking:
        try:
            _put(pack, sent.question)
            return go_to(url_for(".editor", pack_id=pack_id, adding=1))
        except Refused as refusal:
            sent = sent._replace(problem=explain(refusal))
    return _editor(pack, sent), 422 if sent.problem else 200


@bp.post("/<pack_id>/name")
@slow.in_turn
def rename(pack_id: str) -> ResponseReturnValue:
    try:
        name = names.clean(request.form.get("name", ""), saving.LONGEST_NAME)
    except Refused as refusal:
        return _editor(own_pack(pack_id), name_problem=explain(refusal)), 422
    pack = own_pack(pack_id)
    _save(replace(pack, name=name or pack.name))
    return go_to(url_for(".editor", pack_id=pack_id))


@bp.get("/<pack_id>/questions/<key>")
@slow.in_turn
def question(pack_id: str, key: str) -> ResponseReturnValue:
    pack = own_pack(pack_id)
    if (at := _position(pack, key)) is None:
        return _gone(pack)
    return _question(pack, key, QuestionForm(pack.questions[at], pack.questions[at]))


@bp.post("/<pack_id>/questions/<key>")
@slow.in_turn
def change(pack_id: str, key: str) -> ResponseReturnValue:
    pack, sent = own_pack(pack_id), _sent()
    if sent.question and not sent.looking:
        try:
            return go_to(_place(pack_id, _put(pack, sent.question, key)))
        except Refused as refusal:
            sent = sent._replace(problem=explain(refusal))
    return _question(pack, key, sent), 422 if sent.problem else 200


@bp.post("/<pack_id>/questions/<key>/move")
@slow.in_turn
def move(pack_id: str, key: str) -> ResponseReturnValue:
    """The form names a position and not a direction, so a double click moves a question once."""
    pack = own_pack(pack_id)
    if (at := _position(pack, key)) is None:
        return _gone(pack)
    pack, at = editing.move(pack, at, _wanted_position())
    _save(pack)
    return go_to(_place(pack_id, at))


@bp.post("/<pack_id>/questions/<key>/delete")
@slow.in_turn
def remove(pack_id: str, key: str) -> ResponseReturnValue:
    pack = own_pack(pack_id)
    if (at := _position(pack, key)) is not None:
        _save(pack := editing.remove(pack, at, key))
    if not (deleted := editing.deleted_as(pack, key)):
        return _gone(pack)
    page = deleted.at // PER_PAGE + 1
    return go_to(url_for(".editor", pack_id=pack_id, page=page, _anchor="deleted"))


@bp.post("/<pack_id>/questions/<key>/undo")
@slow.in_turn
def bring_back(pack_id: str, key: str) -> ResponseReturnValue:
    pack = own_pack(pack_id)
    if deleted := editing.deleted_as(pack, key):
        pack, at = editing.bring_back(pack, deleted)
        _save(pack)
        return go_to(_place(pack_id, at))
    if (found := _position(pack, key)) is None:
        return _gone(pack)
    return go_to(_place(pack_id, found))  # after a double click


def _sent() -> QuestionForm:
    """A picture is kept before the question is checked, so that a refusal doesn't lose it."""
    typed, looking = fields.draft(request.form), "look" in request.form
    try:
        if file := request.files.get("picture"):
            typed = fields.with_picture(typed, _kept(file), request.form.get("where", ""))
    except Refused as refusal:
        return QuestionForm(typed, problem=explain(refusal))
    try:
        return QuestionForm(typed, slow.run_now(fields.checked, typed), looking=looking)
    except Refused as refusal:
        # Whoever adds pictures one by one hasn't finished, and needs no telling.
        return QuestionForm(
            typed, problem="" if looking and file else explain(refusal), looking=looking
        )


def _kept(file: FileStorage) -> str:
    picture = slow.run_now(pictures.shrunk, file.read())
    kept_pictures.keep(rooms().db, current_person(), [picture])
    return picture.named(request.form.get("description", ""))


def _position(pack: Pack, key: str) -> int | None:
    return slow.run_now(editing.position, pack, key)


def _wanted_position() -> int:
    return forms.number(request.form, "to", 1, MOST_QUESTIONS) - 1


def _save(pack: Pack) -> None:
    saving.save(rooms().db, current_person(), pack)


def _put(pack: Pack, question: Question, key: str = "") -> int:
    pack, at = slow.run_now(editing.put, pack, question, key)
    if request.form.get("to"):
        pack, at = editing.move(pack, at, _wanted_position())
    _save(pack)
    flash(_("Question %(number)s is saved.", number=at + 1))
    return at


def _place(pack_id: str, at: int) -> str:
    return url_for(".editor", pack_id=pack_id, page=at // PER_PAGE + 1, _anchor=f"q{at + 1}")


def _gone(pack: Pack) -> ResponseReturnValue:
    flash(_("That question has been changed or deleted already."))
    return go_to(url_for(".editor", pack_id=pack.id))


def _editor(pack: Pack, draft: QuestionForm = BLANK, name_problem: str = "") -> str:
    pages = max(math.ceil(len(pack.questions) / PER_PAGE), 1)
    adding = draft is not BLANK or "adding" in request.args
    page = min(max(request.args.get("page", pages if adding else 1, type=int), 1), pages)
    rows = list(enumerate(zip(slow.run_now(editing.keys, pack), pack.questions, strict=True), 1))
    return _page(
        "questions/packs/editor.html",
        pack=pack,
        rows=rows[(page - 1) * PER_PAGE : page * PER_PAGE],
        page=page,
        pages=pages,
        last_deleted=pack.deleted[-1] if pack.deleted else None,
        adding=adding or not rows,
        draft=draft,
        LONGEST_PACK_NAME=saving.LONGEST_NAME,
        name_problem=name_problem,
    )


def _question(pack: Pack, key: str, draft: QuestionForm) -> str:
    at = _position(pack, key)
    back = _place(pack.id, at or 0)
    return _page("questions/packs/question.html", pack=pack, key=key, at=at, draft=draft, back=back)


def _page(template: str, **values: object) -> str:
    """In a thread, as a page of formulas can take seconds to draw."""
    too_heavy = explain(pictures.too_heavy())
    values["classes"] = classes(rooms().db, current_person())
    return slow.run_now(render_template, template, PICTURES=pictures, too_heavy=too_heavy, **values)
