"""Shows how an uploaded or pasted pack was understood, and saves it once that is confirmed."""

from dataclasses import replace
from pathlib import PureWindowsPath

from flask import abort, current_app, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, URLSafeSerializer

from core.game import Refused
from core.questions import Question, markup
from webapp.questions.formats import reading
from webapp.questions.formats.findings import MOST_WITH_PICTURES, FileReading, Problem
from webapp.questions.packs import columns, fields, previews, saving, tapping
from webapp.questions.packs.previews import Editor, Preview
from webapp.questions.packs.routes.shelf import bp, keep, over_the_limit, shelf_page
from webapp.server import slow
from webapp.store import pictures
from webapp.store.codec import codec
from webapp.store.packs import Pack
from webapp.views.context import rooms
from webapp.web import forms
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

PREVIEWED_QUESTIONS = 100
PREVIEWED_PROBLEMS = 200
LARGEST_UPLOAD = MOST_WITH_PICTURES + 64 * 1024  # with room for the rest of the form
# Once it is sealed, text that doesn't compress is larger than its file was.
LARGE_REQUESTS = {
    "packs.preview": LARGEST_UPLOAD,
    "packs.preview_again": LARGEST_UPLOAD * 3 // 2,
    "packs.confirm": LARGEST_UPLOAD * 3 // 2,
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
        saving.check_room(rooms().db, current_person())
        if file := request.files.get("file"):
            filename = file.filename or ""
            found = slow.run(reading.read, file.read(), filename)
            name = PureWindowsPath(filename).stem.replace("_", " ")
            return _page(slow.run(Preview().holding, _without_pictures(found)), name)
        if (pasted := request.form.get("pasted", "")).strip():
            return _page(slow.run(Preview().holding, _read(pasted)), "")
        raise Refused("Choose a file, or paste some questions, first.")
    except Refused as refusal:
        return shelf_page(explain(refusal), request.form), 422


@bp.post("/preview/again")
def preview_again() -> ResponseReturnValue:
    """After something was corrected or chosen, or the language or the theme was changed."""
    return _go_on(to_save=False)


@bp.route("/confirm", methods=["GET", "POST"])
def confirm() -> ResponseReturnValue:
    if request.method != "POST":
        return go_to(url_for(".shelf"))
    return _go_on(to_save=True)


def _go_on(to_save: bool) -> ResponseReturnValue:
    """Every button applies the whole form, so nothing is lost, and nothing is saved unseen."""
    form, name = request.form, request.form.get("name", "")
    preview = shown = _unsealed(form.get("sealed", ""))
    editor = _open_editor(preview)
    wanted = _problem(preview, "mend")
    try:
        preview = _as_chosen(preview)
        if editor and (to_save or wanted or "mended" in form):
            if "mended" in form or editor.is_changed:
                preview = slow.run(preview.mending, editor.problem, editor.typed)
            editor = None
        if to_save and (seen := slow.run(_ready, shown)) and slow.run(_ready, preview) == seen:
            return keep(Pack(shown.pack_id, "", seen))
    except Refused as refusal:
        return _page(preview, name, editor, explain(refusal)), 422
    if to_save and not preview.cards:
        flash(_("Your changes are shown below. Check them, then save."))
    return _page(preview, name, Editor(wanted, previews.draft(wanted)) if wanted else editor)


def _ready(preview: Preview) -> tuple[Question, ...]:
    """Return the questions that can be saved: none while there are cards to answer."""
    return () if preview.cards else preview.questions()


def _as_chosen(preview: Preview) -> Preview:
    form, layout = request.form, preview.layout
    if table := preview.found.table:
        chosen = columns.chosen(form, table.layout)
        if chosen != table.layout or "columns" in form:
            layout = chosen
    taps = tapping.tapped(form, preview.cards)
    if "untapped" in form:
        preview, layout = slow.run(preview.tapped, ()), None
    elif taps and not layout:
        preview = slow.run(preview.tapped, (*preview.taps, *taps))
    elif "tapped" in form and not layout:
        raise Refused("Tap the right answer of each question first.")
    if (pasted := form.get("pasted", "")).strip():
        preview = slow.run(preview.holding, _read(pasted))
    return replace(
        slow.run(preview.laid_out, layout),
        swapped=forms.switch(form, "swapped", preview.swapped),
        borrowed=forms.switch(form, "borrowed", preview.borrowed),
    )


def _problem(preview: Preview, field: str) -> Problem | None:
    numbered = {str(at): problem for at, problem in enumerate(preview.problems)}
    return numbered.get(request.form.get(field, ""))


def _open_editor(preview: Preview) -> Editor | None:
    problem = _problem(preview, "mending")
    if not problem or "unmended" in request.form:
        return None
    return Editor(problem, fields.draft(request.form))


def _read(pasted: str) -> FileReading:
    return _without_pictures(slow.run(reading.read_text, pasted))


def _without_pictures(found: FileReading) -> FileReading:
    """They wait in the store, where the questions' texts find them."""
    db, person = rooms().db, current_person()
    pictures.keep(db, person, found.pictures)
    if not all(pictures.owns(db, person, each) for each in markup.digests(found.questions)):
        missing = _("This file names pictures that it doesn't hold. The pack's zip has them.")
        found = reading.noted(found, [missing])
    return replace(found, pictures=())


def _sealed(preview: Preview) -> str:
    return slow.run(lambda: _seal().dumps(codec.dump(preview)))


def _unsealed(sealed: str) -> Preview:
    try:
        return slow.run(lambda: codec.load(_seal().loads(sealed), Preview))
    except BadData:
        abort(404)


def _seal() -> URLSafeSerializer:
    """A preview waits in the page, signed, so the server keeps nothing unconfirmed."""
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt=f"preview {current_person()}")


def _page(preview: Preview, name: str, editor: Editor | None = None, problem: str = "") -> str:
    table, problems = preview.found.table, preview.problems
    return slow.run(  # a page of formulas can take seconds to draw
        render_template,
        "questions/packs/preview.html",
        preview=preview,
        name=saving.short(name),
        sealed=_sealed(replace(preview, pack_id=saving.new_id())),
        questions=slow.run(_ready, preview),
        problems=problems,
        editor=editor if editor and editor.problem in problems else None,
        columns=columns.shown(table) if table else [],
        pasted=request.form.get("pasted", ""),
        problem=problem,
        MEANINGS=[(meaning, _(label)) for meaning, label in columns.LABELS.items()],
        LONGEST_PACK_NAME=saving.LONGEST_NAME,
        PREVIEWED_QUESTIONS=PREVIEWED_QUESTIONS,
        PREVIEWED_PROBLEMS=PREVIEWED_PROBLEMS,
    )
