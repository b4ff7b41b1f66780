"""Shows how an uploaded or pasted pack was understood, and saves it once that is confirmed."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import TypeVar

from flask import abort, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeSerializer

from core.game import Refused
from webapp.questions.formats import reading
from webapp.questions.formats.findings import MOST_BYTES, Reading
from webapp.questions.packs import saving
from webapp.questions.packs.routes.shelf import bp, keep, over_the_limit, shelf_page
from webapp.server import slow
from webapp.store.codec import codec
from webapp.store.packs import Pack
from webapp.views.context import tables
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

T = TypeVar("T")

PREVIEWED_QUESTIONS = 100
PREVIEWED_PROBLEMS = 200
LARGE_REQUESTS = {
    "packs.preview": MOST_BYTES + 64 * 1024,  # with room for the rest of the form
    # A sealed pack can be larger than its file, and what was pasted comes with it.
    "packs.preview_again": 5 * MOST_BYTES,
    "packs.confirm": 5 * MOST_BYTES,
}


@bp.url_value_preprocessor
def _allow_large_requests(endpoint: str | None, values: object) -> None:
    """A `before_request` would be too late: the CSRF check has read the form by then."""
    if endpoint in LARGE_REQUESTS:
        request.max_content_length = request.max_form_memory_size = LARGE_REQUESTS[endpoint]


@bp.errorhandler(413)
def _too_large(error: Exception) -> ResponseReturnValue:
    if request.endpoint in LARGE_REQUESTS:
        return shelf_page(over_the_limit()), 413
    return render_template("message.html", message=_("That is too large to send.")), 413


@bp.route("/preview", methods=["GET", "POST"])
def preview() -> ResponseReturnValue:
    if request.method != "POST":
        return go_to(url_for(".shelf"))
    try:
        saving.check_room(tables().db, current_person())
        if file := request.files.get("file"):
            filename = file.filename or ""
            found = slow.run(reading.read, file.read(), filename)
            return _preview(found, PureWindowsPath(filename).stem.replace("_", " "))
        if (pasted := request.form.get("pasted", "")).strip():
            return _preview(slow.run(reading.read_text, pasted), "")
        raise Refused("Choose a file, or paste some questions, first.")
    except Refused as refusal:
        return shelf_page(explain(refusal), request.form), 422


@bp.post("/preview/again")
def preview_again() -> ResponseReturnValue:
    """After the pasted text was corrected, or the language or the theme was changed."""
    name, pasted = request.form.get("name", ""), request.form.get("pasted", "")
    try:
        found = slow.run(reading.read_text, pasted) if pasted.strip() else _as_previewed()
    except Refused as refusal:
        return _preview(_as_previewed(), name, explain(refusal)), 422
    return _preview(found, name)


@bp.route("/confirm", methods=["GET", "POST"])
def confirm() -> ResponseReturnValue:
    if request.method != "POST":
        return go_to(url_for(".shelf"))
    try:
        return keep(_unsealed("sealed", Pack))
    except Refused as refusal:
        return _preview(_as_previewed(), request.form.get("name", ""), explain(refusal)), 422


def _as_previewed() -> Reading:
    remarks = _unsealed("remarks", Reading) if "remarks" in request.form else Reading()
    return replace(remarks, questions=_unsealed("sealed", Pack).questions)


def _sealed(field: str, value: object) -> str:
    return slow.run(lambda: _seal(field).dumps(codec.dump(value)))


def _unsealed(field: str, kind: type[T]) -> T:
    sealed = request.form.get(field, "")
    try:
        return slow.run(lambda: codec.load(_seal(field).loads(sealed), kind))
    except BadData:
        abort(404)


def _seal(field: str) -> URLSafeSerializer:
    """A previewed pack waits in the page, signed, so the server keeps nothing unconfirmed."""
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=f"{field} {current_person()}")


def _preview(found: Reading, name: str, problem: str = "") -> str:
    pack = Pack(saving.new_id(), "", tuple(found.questions))
    return render_template(
        "questions/packs/preview.html",
        found=found,
        name=saving.short(name),
        sealed=_sealed("sealed", pack),
        remarks=_sealed("remarks", replace(found, questions=())),
        questions=found.questions[:PREVIEWED_QUESTIONS],
        problems=found.problems[:PREVIEWED_PROBLEMS],
        pasted=request.form.get("pasted", ""),
        LONGEST_PACK_NAME=saving.LONGEST_NAME,
        problem=problem,
    )
