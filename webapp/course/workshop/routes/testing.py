"""Judges what a pupil's tests did, and explains their errors."""

from functools import partial

from flask import Blueprint, abort, render_template, request

from core.game import Refused
from core.marking import marks
from core.marking.exercise import Exercise
from core.marking.runner.guard import Crash
from webapp.course import catalogue
from webapp.course.untrusted import LARGEST_ANSWER
from webapp.course.workshop import (
    activity,
    answers,
    findings,
    own,
    progress,
    reports,
    tasks,
)
from webapp.store import workshop as store
from webapp.store.database import digest
from webapp.store.workshop import Progress
from webapp.views.context import rooms
from webapp.web.visitor import current_person

bp = Blueprint("testing", __name__, url_prefix="/workshop")


@bp.url_value_preprocessor
def _allow_a_large_answer(endpoint: str | None, values: object) -> None:
    if endpoint == "testing.results":
        request.max_content_length = request.max_form_memory_size = LARGEST_ANSWER


@bp.post("/<key>/results")
def results(key: str) -> str:
    db, person, exercise = rooms().db, current_person(), own.exercise_at(key)
    if not exercise.checks:
        abort(404)
    edition = edition_of(exercise)
    if request.form.get("edition", edition) != edition:
        raise Refused("The teacher has changed this exercise. Reload the page: you keep your code.")
    run, source = marks.judge(exercise, reports.answer()), reports.source()
    before = store.progress(db, [person])[person].get(key, Progress())
    store.save_progress(db, person, key, progress.after_a_run(exercise, before, run))
    mark = marks.mark(exercise.checks, run.passed)
    store.keep(db, person, key, tasks.draft(exercise, source), "tested", mark)
    if room := activity.room_of(rooms(), person):
        activity.note_work(rooms(), room)
    verdicts = marks.verdicts(exercise, run)
    return render_template(
        "course/workshop/checklist.html",
        exercise=exercise,
        run=run,
        error=run.fault and findings.Code(exercise.module, source).error(run.fault),
        verdicts=verdicts,
        first_failure=next(iter(marks.mistakes(verdicts)), None),
        working=marks.working(exercise, run),
        finding_of=partial(findings.finding_of, exercise, source=source),
        mark=mark,
        onward=own.neighbours(exercise, room).after,
        ends_in_a_game=catalogue.ends_in_a_game(exercise),
        shown=answers.of_a_ten(exercise) if mark == 10 else (),
    )


@bp.post("/<key>/explanation")
def explanation(key: str) -> str:
    code = findings.Code(own.exercise_at(key).module, reports.source())
    error = code.error(reports.read("fault", Crash))
    return render_template("course/workshop/explanation.html", error=error)


def edition_of(exercise: Exercise) -> str:
    """Return what tells a page that was opened before the exercise's checks were changed."""
    return digest(repr((exercise.job(), exercise.given)))
