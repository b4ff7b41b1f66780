"""The page of each exercise: saves a module and its versions, and judges what its tests did."""

import secrets
from contextlib import suppress
from functools import partial

from flask import Blueprint, Response, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.marking import marks
from core.marking.exercises import EXERCISES
from core.marking.runner.guard import Crash
from webapp.course.workshop import (
    activity,
    copies,
    findings,
    lending,
    listing,
    progress,
    reports,
    runtime,
    tasks,
)
from webapp.model import Person, Room
from webapp.store import versions
from webapp.store import workshop as store
from webapp.store.database import digest
from webapp.store.workshop import Draft, Progress
from webapp.views import badges
from webapp.views.context import rooms
from webapp.web.decoding import text_of
from webapp.web.language import _
from webapp.web.limits import OverLimit
from webapp.web.replies import download, go_to
from webapp.web.visitor import current_person

bp = Blueprint("workshop", __name__, url_prefix="/workshop")

MODULE = f"<any({', '.join(EXERCISES)}):module>"


@bp.get("", strict_slashes=False)
def page() -> str:
    return render_template("course/workshop/index.html", marks=_marks(), room=_room())


@bp.get(f"/{MODULE}")
def exercise(module: str) -> ResponseReturnValue:
    if badges.last():  # code written now could be theirs, or the next person's
        return go_to(url_for("me.page", back=request.path))
    return _render(module, draft_of(module))


@bp.post(f"/{MODULE}")
def save(module: str) -> ResponseReturnValue:
    """From the page's script or, without one, from its form."""
    person, by_script = current_person(), "stamp" in request.form
    source = reports.source()
    draft = tasks.draft(module, source, request.form.get("stamp", "")[:32] or digest(source))
    over = request.form.getlist("over")
    stored = store.save(rooms().db, person, module, draft, over, replacing=not by_script)
    if stored.source != source:
        other = {"source": stored.source, "stamp": stored.stamp}
        return other if by_script else _render(module, stored, unsaved=source), 409
    _show_on_the_projector(person, module)
    return {"stamp": stored.stamp} if by_script else go_to(url_for(".exercise", module=module))


@bp.post("/copies")
def relay() -> dict[str, object]:
    """Take in a copy that a browser was holding. Only its owner is told what became of it."""
    db, label, text = rooms().db, request.form.get("label", ""), request.form.get("copy", "")
    found = copies.read(db, label, text, sender=current_person())
    if found is None:
        return {"taken": False}
    owner, copy = found
    draft = copies.deliver(db, owner, copy)
    _show_on_the_projector(owner, copy.module)
    if owner != current_person():
        return {"taken": True}
    return {
        "taken": True,
        "module": copy.module,
        "draft": draft and {"source": draft.source, "stamp": draft.stamp},
        "unseen": versions.any_unseen(db, owner, copy.module),
    }


@bp.get(f"/{MODULE}/versions")
def earlier(module: str) -> str:
    db, person = rooms().db, current_person()
    kept = versions.of(db, person, module)
    versions.note_seen(db, person, module)
    return render_template(
        "course/workshop/versions/page.html",
        module=module,
        versions=kept,
        best=versions.best(kept),
        draft=draft_of(module),
    )


@bp.post(f"/{MODULE}/versions/<int:version_id>")
def go_back(module: str, version_id: int) -> ResponseReturnValue:
    db, person = rooms().db, current_person()
    chosen = next((it for it in versions.of(db, person, module) if it.id == version_id), None)
    if chosen is None:
        abort(404)
    draft = tasks.draft(module, chosen.source, secrets.token_hex(8))
    store.save(db, person, module, draft, over=None, replacing=True)
    _show_on_the_projector(person, module)
    flash(_("You are back at that version. What you had is under Versions."))
    return go_to(url_for(".exercise", module=module))


@bp.get(f"/{MODULE}.py")
def file(module: str) -> Response:
    return download(draft_of(module).source.encode(), f"{module}.py", "text/x-python")


@bp.post("/text")
def opened() -> dict[str, str]:
    """Return the text of a file that a pupil has opened, whichever way it was saved."""
    file = request.files.get("file")
    text = text_of(file.read()) if file else None
    if text is None or "\0" in text or len(text) > reports.LONGEST_SOURCE:
        raise Refused(
            "That file is not a Python module, or is too long. Your code has not changed."
        )
    return {"text": text}


@bp.post(f"/{MODULE}/results")
def results(module: str) -> str:
    db, person, exercise = rooms().db, current_person(), EXERCISES[module]
    run = marks.run_of(reports.read("answer", marks.RunnerOutput), exercise.cases)
    source = reports.source()
    code = findings.Code(module, source)
    verdicts = marks.judge(exercise, run)
    before = store.progress(db, [person])[person].get(module, Progress())
    store.save_progress(db, person, module, progress.after_a_run(before, run, verdicts))
    mark = marks.mark(exercise, [it.check.key for it in verdicts if it.passed])
    store.keep(db, person, module, tasks.draft(module, source), "tested", mark)
    if room := _room():
        activity.note_work(rooms(), room)
    return render_template(
        "course/workshop/checklist.html",
        module=module,
        run=run,
        error=run.fault and code.error(run.fault),
        verdicts=verdicts,
        finding_of=partial(findings.finding_of, code=code),
        mark=mark,
    )


@bp.post(f"/{MODULE}/explanation")
def explanation(module: str) -> str:
    error = findings.Code(module, reports.source()).error(reports.read("fault", Crash))
    return render_template("course/workshop/explanation.html", error=error)


def draft_of(module: str) -> Draft:
    return store.drafts(rooms().db, current_person()).get(module) or Draft(tasks.starter(module))


def boards_for(module: str) -> dict[str, str]:
    """The sources of `taulers` that an exercise may stand on, the default first."""
    if not EXERCISES[module].needs_taulers:
        return {}
    own, lent = {"own": draft_of("taulers").source}, lending.lent_to(rooms(), current_person())
    if lent is None:
        return own
    return own | {"lent": lent} if _marks().get("taulers") == 10 else {"lent": lent} | own


def _render(module: str, draft: Draft, unsaved: str | None = None) -> str:
    person = current_person()
    job = {
        "module": module,
        "key": list(copies.key_of(person)),
        "stamp": draft.stamp,
        "starter": tasks.starter(module),
        "longest": reports.LONGEST_SOURCE,
        "boards": boards_for(module),
        "checks": list(EXERCISES[module].cases.items()),
    }
    return render_template(
        "course/workshop/page.html",
        module=module,
        draft=draft,
        unsaved=unsaved,
        owner=person,
        any_unseen=versions.any_unseen(rooms().db, person, module),
        job=job,
        kit=runtime.kit(),
        marks=_marks(),
        room=_room(),
    )


def _show_on_the_projector(person: Person, module: str) -> None:
    """Update the projector, if it is showing the module that has just changed."""
    room = activity.room_of(rooms(), person)
    seat = room and room.seat_of(person)
    if room and seat and activity.workshop_in(room).on_the_projector == (seat.number, module):
        with suppress(OverLimit):  # the module is saved, and that is what the reply must say
            listing.on_the_projector(rooms().db, room)
        activity.note_work(rooms(), room)


def _marks() -> dict[str, float]:
    made = store.progress(rooms().db, [current_person()])[current_person()]
    return {
        module: marks.mark(EXERCISES[module], it.passed) for module, it in made.items() if it.at
    }


def _room() -> Room | None:
    return activity.room_of(rooms(), current_person())
