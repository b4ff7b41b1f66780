"""The page of each exercise: saving a module, and judging what its tests did."""

from functools import partial

from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.marking import marks
from core.marking.exercises import EXERCISES
from core.marking.runner.guard import Crash
from webapp.course.workshop import activity, findings, progress, reports, runtime, tasks
from webapp.model import Room
from webapp.store import workshop as store
from webapp.store.database import digest
from webapp.store.workshop import Draft, Progress
from webapp.views.context import rooms
from webapp.web.replies import download, go_to
from webapp.web.visitor import current_person

bp = Blueprint("workshop", __name__, url_prefix="/workshop")

MODULE = f"<any({', '.join(EXERCISES)}):module>"


@bp.get("", strict_slashes=False)
def page() -> str:
    return render_template("course/workshop/index.html", marks=_marks(), room=_room())


@bp.get(f"/{MODULE}")
def exercise(module: str) -> str:
    return _render(module, draft_of(module))


@bp.post(f"/{MODULE}")
def save(module: str) -> ResponseReturnValue:
    """From the page's script or, without one, from its form."""
    person, by_script = current_person(), "stamp" in request.form
    source = reports.source()
    draft = Draft(source, request.form.get("stamp", "")[:32] or digest(source))
    stored = store.save(rooms().db, person, module, draft, request.form.getlist("over"))
    if stored.source != source:
        return stored._asdict() if by_script else _render(module, stored, unsaved=source), 409
    room = _room()
    seat = room and room.seat_of(person)
    if room and seat and activity.workshop_in(room).on_the_projector == (seat.number, module):
        activity.note_work(rooms(), room)
    return {"stamp": stored.stamp} if by_script else go_to(url_for(".exercise", module=module))


@bp.get(f"/{MODULE}.py")
def file(module: str) -> Response:
    return download(draft_of(module).source.encode(), f"{module}.py", "text/x-python")


@bp.post(f"/{MODULE}/results")
def results(module: str) -> str:
    db, person, exercise = rooms().db, current_person(), EXERCISES[module]
    run = marks.run_of(reports.read("answer", marks.RunnerOutput), exercise.cases)
    code = findings.Code(module, reports.source())
    verdicts = marks.judge(exercise, run)
    before = store.progress(db, [person])[person].get(module, Progress())
    store.save_progress(db, person, module, progress.after_a_run(before, run, verdicts))
    if room := _room():
        activity.note_work(rooms(), room)
    return render_template(
        "course/workshop/checklist.html",
        module=module,
        run=run,
        error=run.fault and code.error(run.fault),
        verdicts=verdicts,
        finding_of=partial(findings.finding_of, code=code),
        mark=marks.mark(exercise, [it.check.key for it in verdicts if it.passed]),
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
    own, lent = {"own": draft_of("taulers").source}, activity.lent_taulers(_room())
    if lent is None:
        return own
    return own | {"lent": lent} if _marks().get("taulers") == 10 else {"lent": lent} | own


def _render(module: str, draft: Draft, unsaved: str | None = None) -> str:
    job = {
        "module": module,
        "owner": digest(current_person()),  # of the copies that the browser keeps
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
        job=job,
        kit=runtime.kit(),
        marks=_marks(),
        room=_room(),
    )


def _marks() -> dict[str, float]:
    made = store.progress(rooms().db, [current_person()])[current_person()]
    return {
        module: marks.mark(EXERCISES[module], it.passed) for module, it in made.items() if it.at
    }


def _room() -> Room | None:
    return activity.room_of(rooms(), current_person())
