"""The pages where a teacher keeps packs of questions: the shelf, the preview and the editor."""

import math
import re
import secrets
from dataclasses import replace
from pathlib import PureWindowsPath

from flask import Blueprint, Response, abort, current_app, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeSerializer

from core.game import Refused
from core.questions import Question
from webapp import forms, names, slow
from webapp.language import _, explain
from webapp.packs import checking, editing, reading, writing
from webapp.store import codec
from webapp.store import packs as store
from webapp.store.packs import Pack
from webapp.views.context import current_person, download, go_to, hall

bp = Blueprint("packs", __name__, url_prefix="/packs")

MOST_PACKS = 100  # for each person
LONGEST_NAME = 60
PER_PAGE = 50
PREVIEWED_QUESTIONS = 100
PREVIEWED_PROBLEMS = 200
LARGE_REQUESTS = {
    "packs.preview": reading.MOST_BYTES + 64 * 1024,  # with room for the rest of the form
    "packs.confirm": 4 * reading.MOST_BYTES,  # a sealed pack can be larger than its file
}


@bp.url_value_preprocessor
def _allow_large_requests(endpoint: str | None, values: object) -> None:
    """A `before_request` would be too late: the CSRF check has read the form by then."""
    if endpoint in LARGE_REQUESTS:
        request.max_content_length = request.max_form_memory_size = LARGE_REQUESTS[endpoint]


@bp.errorhandler(413)
def _too_large(error: Exception) -> ResponseReturnValue:
    if request.endpoint in LARGE_REQUESTS:
        return _shelf(_over_the_limit()), 413
    return render_template("message.html", message=_("That is too large to send.")), 413


@bp.get("")
def shelf() -> str:
    return _shelf()


@bp.get("/template")
def template() -> Response:
    return download(writing.template(), f"{_('Questions')}.csv", "text/csv")


@bp.post("")
def create() -> ResponseReturnValue:
    if not re.fullmatch(r"[0-9a-f]{12}", pack_id := request.form.get("id", "")):
        raise forms.malformed()
    try:
        return _keep(Pack(pack_id, "", ()))
    except Refused as refusal:
        return _shelf(explain(refusal), request.form), 422


@bp.route("/preview", methods=["GET", "POST"])
def preview() -> ResponseReturnValue:
    if request.method != "POST":
        return go_to(url_for(".shelf"))
    try:
        _check_room()
        if file := request.files.get("file"):
            filename = file.filename or ""
            found = slow.run(reading.read, file.read(), filename)
            return _preview(found, PureWindowsPath(filename).stem.replace("_", " "))
        if (pasted := request.form.get("pasted", "")).strip():
            return _preview(slow.run(reading.read_text, pasted), "")
        raise Refused("Choose a file, or paste some questions, first.")
    except Refused as refusal:
        return _shelf(explain(refusal), request.form), 422


@bp.post("/confirm")
def confirm() -> ResponseReturnValue:
    try:
        pack = codec.load(_seal().loads(request.form.get("sealed", "")), Pack)
    except BadData:
        abort(404)
    try:
        return _keep(pack)
    except Refused as refusal:
        found = reading.Reading(pack.questions, (), ())
        return _preview(found, request.form.get("name", ""), explain(refusal)), 422


@bp.get("/<pack_id>")
def editor(pack_id: str) -> str:
    return _editor(_own(pack_id))


@bp.post("/<pack_id>")
def add(pack_id: str) -> ResponseReturnValue:
    try:
        _put(pack_id)
    except Refused as refusal:
        return _editor(_own(pack_id), problem=explain(refusal)), 422
    return go_to(url_for(".editor", pack_id=pack_id, adding=1))


@bp.post("/<pack_id>/name")
def rename(pack_id: str) -> ResponseReturnValue:
    with hall().db.transaction():
        pack = _own(pack_id)
        try:
            name = names.clean(request.form.get("name", ""), LONGEST_NAME) or pack.name
        except Refused as refusal:
            return _editor(pack, name_problem=explain(refusal)), 422
        store.save(hall().db, current_person(), replace(pack, name=name))
    return go_to(url_for(".editor", pack_id=pack_id))


@bp.get("/<pack_id>/questions/<key>")
def question(pack_id: str, key: str) -> ResponseReturnValue:
    pack = _own(pack_id)
    if (at := editing.position(pack, key)) is None:
        return _gone(pack)
    return _question(pack, key, pack.questions[at])


@bp.post("/<pack_id>/questions/<key>")
def change(pack_id: str, key: str) -> ResponseReturnValue:
    try:
        at = _put(pack_id, key)
    except Refused as refusal:
        return _question(_own(pack_id), key, _typed(), explain(refusal)), 422
    return go_to(_place(pack_id, at))


@bp.post("/<pack_id>/questions/<key>/delete")
def remove(pack_id: str, key: str) -> ResponseReturnValue:
    with hall().db.transaction():
        pack = _own(pack_id)
        if (at := editing.position(pack, key)) is None:
            return _gone(pack)
        store.save(hall().db, current_person(), editing.remove(pack, at))
    flash(_("Question %(number)s is deleted.", number=at + 1))
    return go_to(_place(pack_id, max(at - 1, 0)))


@bp.get("/<pack_id>/file")
def file(pack_id: str) -> Response:
    pack = _own(pack_id)
    stem = "_".join(re.findall(r"[\w·'-]+", pack.name)) or pack.id
    return download(slow.run(writing.to_csv, pack.questions), f"{stem}.csv", "text/csv")


@bp.route("/<pack_id>/delete", methods=["GET", "POST"])
def delete(pack_id: str) -> ResponseReturnValue:
    pack = _own(pack_id)
    if request.method != "POST":
        return render_template("packs/delete.html", pack=pack)
    store.delete(hall().db, current_person(), pack_id)
    return go_to(url_for(".shelf"))


def _own(pack_id: str) -> Pack:
    return store.get(hall().db, current_person(), pack_id) or abort(404)


def _new_id() -> str:
    """It is chosen with the page, so a double click makes one pack."""
    return secrets.token_hex(6)


def _seal() -> URLSafeSerializer:
    """A previewed pack waits in the page, signed, so the server keeps nothing unconfirmed."""
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=f"pack {current_person()}")


def _check_room() -> None:
    if len(store.owned(hall().db, current_person())) >= MOST_PACKS:
        raise Refused("You can keep %(most)s packs. Delete one to make room.", most=MOST_PACKS)


def _short(name: str) -> str:
    return names.clean(name[:500], 2000)[: LONGEST_NAME - 4].strip()  # with room for a number


def _keep(pack: Pack) -> ResponseReturnValue:
    db, person = hall().db, current_person()
    with db.transaction():
        others = store.owned(db, person)
        if all(other.id != pack.id for other in others):
            _check_room()
            name = _short(request.form.get("name", "")) or _("New pack")
            name = names.distinct(name, (other.name for other in others))
            store.save(db, person, replace(pack, name=name))
    return go_to(url_for(".editor", pack_id=pack.id))


def _typed() -> Question:
    """The form as it was filled in, unchecked."""
    right, wrong = (tuple(filter(str.strip, request.form.getlist(n))) for n in ("right", "wrong"))
    return Question(request.form.get("text", ""), right, wrong)


def _put(pack_id: str, key: str = "") -> int:
    with hall().db.transaction():
        pack, typed = _own(pack_id), _typed()
        pack, at = editing.put(pack, checking.question(typed.text, typed.right, typed.wrong), key)
        store.save(hall().db, current_person(), pack)
    flash(_("Question %(number)s is saved.", number=at + 1))
    return at


def _place(pack_id: str, at: int) -> str:
    return url_for(".editor", pack_id=pack_id, page=at // PER_PAGE + 1, _anchor=f"q{at + 1}")


def _gone(pack: Pack) -> ResponseReturnValue:
    flash(_("That question has been changed or deleted already."))
    return go_to(url_for(".editor", pack_id=pack.id))


def _over_the_limit() -> str:
    megabytes = reading.MOST_BYTES // 2**20
    return _("That is over the limit of %(most)s MB. Split it into smaller packs.", most=megabytes)


def _shelf(problem: str = "", typed: forms.Form | None = None) -> str:
    return render_template(
        "packs/shelf.html",
        packs=store.owned(hall().db, current_person()),
        new_id=_new_id(),
        MOST_BYTES=reading.MOST_BYTES,
        LONGEST_PACK_NAME=LONGEST_NAME,
        over_the_limit=_over_the_limit(),
        typed=typed or {},
        problem=problem,
    )


def _preview(found: reading.Reading, name: str, problem: str = "") -> str:
    pack = Pack(_new_id(), "", tuple(found.questions))
    return render_template(
        "packs/preview.html",
        found=found,
        name=_short(name),
        sealed=slow.run(lambda: _seal().dumps(codec.dump(pack))),
        questions=found.questions[:PREVIEWED_QUESTIONS],
        problems=found.problems[:PREVIEWED_PROBLEMS],
        pasted=request.form.get("pasted", ""),
        LONGEST_PACK_NAME=LONGEST_NAME,
        problem=problem,
    )


def _editor(pack: Pack, problem: str = "", name_problem: str = "") -> str:
    pages = max(math.ceil(len(pack.questions) / PER_PAGE), 1)
    adding = bool(problem) or "adding" in request.args
    page = min(max(request.args.get("page", pages if adding else 1, type=int), 1), pages)
    rows = list(enumerate(zip(editing.keys(pack), pack.questions, strict=True), 1))
    return render_template(
        "packs/editor.html",
        pack=pack,
        rows=rows[(page - 1) * PER_PAGE : page * PER_PAGE],
        page=page,
        pages=pages,
        adding=adding or not rows,
        typed=_typed(),
        LONGEST_PACK_NAME=LONGEST_NAME,
        problem=problem,
        name_problem=name_problem,
    )


def _question(pack: Pack, key: str, shown: Question, problem: str = "") -> str:
    back = _place(pack.id, editing.position(pack, key) or 0)
    return render_template(
        "packs/question.html", pack=pack, key=key, question=shown, back=back, problem=problem
    )
