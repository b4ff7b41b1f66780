"""The lab's page, and the few things that can be done on it."""

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.export import doctest_of_lab
from webapp.course.lab import transcript, walks
from webapp.store import lab as store
from webapp.views.context import rooms
from webapp.web import forms
from webapp.web.language import _, explain
from webapp.web.replies import download, from_htmx, go_to
from webapp.web.visitor import current_person

bp = Blueprint("lab", __name__, url_prefix="/lab")


@bp.get("")
def page() -> str:
    return _render("course/lab/page.html")


@bp.post("")
def run() -> ResponseReturnValue:
    accepted, left, refusal = transcript.sort_out(_sheet(), request.form.get("lines", ""))
    store.add(rooms().db, current_person(), accepted)
    return _reply(left, explain(refusal) if refusal else "")


@bp.post("/undo")
def undo() -> ResponseReturnValue:
    store.undo(rooms().db, current_person())
    return _reply()


@bp.post("/clear")
def clear() -> ResponseReturnValue:
    if _sheet().lines:
        store.start_sheet(rooms().db, current_person())
    return _reply()


@bp.post("/walk")
def start_walk() -> ResponseReturnValue:
    store.start_sheet(rooms().db, current_person(), forms.choice(request.form, "walk", walks.WALKS))
    return take_step()


@bp.post("/step")
def take_step() -> ResponseReturnValue:
    sheet = _sheet()
    if ahead := transcript.steps_ahead(sheet):
        transcript.check_room(sheet.lines)
        store.add(rooms().db, current_person(), [store.LabLine(ahead[0].line, guided=True)])
    return _reply()


@bp.get("/doctest")
def doctest() -> Response:
    text = doctest_of_lab([line.text for line in _sheet().lines], _("Python lab"))
    return download(text.encode(), "tests-lab.txt", "text/plain")


def _sheet() -> store.Sheet:
    return store.current(rooms().db, current_person())


def _reply(left: str | None = None, problem: str = "") -> ResponseReturnValue:
    """Show the lab as it is now. `left` is what stays in the box, if its text was run."""
    if from_htmx():
        return _render("course/lab/reply.html", left, problem)
    if problem:
        return _render("course/lab/page.html", left, problem), 422
    return go_to(url_for("lab.page"))


def _render(template: str, left: str | None = None, problem: str = "") -> str:
    sheet = _sheet()
    entries, objects = transcript.replay(sheet)
    return render_template(
        template,
        sheet=sheet,
        entries=entries,
        objects=objects,
        walks=walks.WALKS,
        ahead=transcript.steps_ahead(sheet),
        left=left,
        problem=problem,
    )
