"""Brings exercises in, from files, pasted text or another exercise, and sends them out."""

from collections.abc import Sequence

from flask import Blueprint, Response, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.marking.exercise import Files
from webapp.course import catalogue
from webapp.course.authoring import edits, files, library, sorting
from webapp.course.marking.files import MB, too_large
from webapp.course.workshop import home, runtime
from webapp.model import TEACHER
from webapp.server import slow
from webapp.store import exercises as store
from webapp.views.context import rooms
from webapp.views.errors import say
from webapp.web import language
from webapp.web.language import _, explain
from webapp.web.replies import download, go_to
from webapp.web.visitor import current_person

bp = Blueprint("shelf", __name__, url_prefix="/exercises")

MOST_AT_ONCE = 60  # exercises


@bp.url_value_preprocessor
def _allow_large_requests(endpoint: str | None, values: object) -> None:
    if endpoint in ("shelf.upload", "shelf.paste"):
        request.max_content_length = files.LARGEST_ZIP + MB
        request.max_form_memory_size = 4 * MB


@bp.errorhandler(413)
def _too_large(error: Exception) -> ResponseReturnValue:
    return say(explain(too_large(_("The zip"), files.LARGEST_ZIP)), 413)


@bp.post("")
def upload() -> ResponseReturnValue:
    folders = slow.run(files.folders_in, files.uploaded(request.files.getlist("files")))
    found = slow.run(lambda: [it for folder in folders for it in sorting.exercises_in(folder)])
    if len(found) > MOST_AT_ONCE:
        raise Refused(
            "That is more than %(most)s exercises. Drop them in parts.", most=MOST_AT_ONCE
        )
    if names := _left_out(folders, found):
        flash(_("No check needs these, so they were left out: %(files)s", files=", ".join(names)))
    return _open(found, and_save=True)


@bp.post("/pasted")
def paste() -> ResponseReturnValue:
    solution, tests = (files.as_text(request.form.get(it, "")) for it in ("solution", "tests"))
    return _open([slow.run(sorting.pasted, solution, tests)], and_save=">>>" in solution + tests)


@bp.post("/copies")
def copy() -> ResponseReturnValue:
    key = request.form.get("of", "")
    if not (original := catalogue.built_in().get(key)):
        copied = dict(library.own(key).files)
    elif current_person() == TEACHER:
        copied = edits.copy_of(original, language.current.get())
    else:
        return say(
            _("A copy of a built-in exercise shows its solution. Open the teacher's link first."),
            403,
        )
    return _open([edits.retitled(copied, _("copy"))])


@bp.get("/new")
def arrivals() -> str:
    """List the exercises that have just come together. The page tries each one's solution."""
    keys = request.args.getlist("key")
    spines = [it for it in reversed(library.spines()) if it.key in keys] or abort(404)
    return render_template("course/authoring/arrivals.html", spines=spines, kit=runtime.kit())


@bp.get("/<key>.zip")
def export(key: str) -> Response:
    texts = library.own(key).files
    name = edits.module_of(texts) or key
    return download(home.zipped(name, texts), f"{name}.zip", "application/zip")


@bp.post("/<key>/delete")
def delete(key: str) -> ResponseReturnValue:
    store.delete(rooms().db, current_person(), key)
    flash(_("The exercise has been deleted."))
    return go_to(url_for("workshop.page", _anchor="own"))


def _open(exercises: Sequence[Files], and_save: bool = False) -> ResponseReturnValue:
    """Keep some new exercises as drafts, and go to them."""
    with rooms().db.transaction():
        keys = [library.add(it) for it in exercises]
    if keys[1:]:
        return go_to(url_for(".arrivals", key=keys))
    return go_to(url_for("authoring.editor", key=keys[0], _anchor="save" if and_save else None))


def _left_out(folders: Sequence[Files], found: Sequence[Files]) -> list[str]:
    kept = {text for exercise in found for text in exercise.values()}
    unused = (
        name for it in folders for name in it if name.endswith(".py") and it[name] not in kept
    )
    return list(unused)[:10]
