"""The server's part in stepping through code: drawing boards, and the projector's page."""

from dataclasses import dataclass

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.marking import marks
from core.marking.runner.plain_boards import Sketch
from webapp.course.untrusted import LARGEST_ANSWER
from webapp.course.workshop import listing, own, reports, runtime, scripts, sketches, unnamed
from webapp.course.workshop.activity import workshop_in
from webapp.server import slow
from webapp.views.context import hosted, rooms
from webapp.web import forms
from webapp.web.replies import go_to

bp = Blueprint("stepping", __name__)

MOST_SKETCHES = 25  # in a request
MOST_SOURCES = 10


@dataclass(frozen=True)
class Sketches:
    sketches: tuple[Sketch | None, ...]


@dataclass(frozen=True)
class Shown:
    """All the words of a trace."""

    texts: tuple[str, ...]
    sources: tuple[str, ...]


@bp.url_value_preprocessor
def _allow_a_large_answer(endpoint: str | None, values: object) -> None:
    if endpoint in ("stepping.failures", "stepping.without_the_name"):
        request.max_content_length = request.max_form_memory_size = LARGEST_ANSWER


@bp.post("/workshop/boards")
def boards() -> str:
    asked = reports.read("asked", Sketches, longest=40).sketches
    if len(asked) > MOST_SKETCHES:
        raise forms.malformed()
    drawn = sketches.pictures_of(asked)
    return slow.run(render_template, "course/workshop/stepper/boards.html", boards=drawn)


@bp.get("/t/<room_id>/trace")
def page(room_id: str) -> ResponseReturnValue:
    """Offer the code that is on the projector for stepping. The page doesn't say whose it is."""
    room = hosted(room_id)
    if not (shown := listing.on_the_projector(rooms().db, room)):
        return go_to(url_for("hosting.projector", room_id=room_id))
    number, key = workshop_in(room).on_the_projector or abort(404)
    exercise = own.exercise_at(key)
    job = {
        "sources": own.sources_of(room.players[number].person, exercise),
        "tests": exercise.job(),
        "run": scripts.of_the_exercise(exercise) | {"answers": []},
        "failures": url_for(".failures", room_id=room_id, key=key),
    }
    return render_template(
        "course/workshop/stepper/projector.html",
        room=room,
        module=shown[0],
        source=shown[1],
        job=job,
        kit=runtime.kit(),
        unnaming=url_for(".without_the_name", room_id=room_id, number=number),
    )


@bp.post("/t/<room_id>/trace/<key>/failures")
def failures(room_id: str, key: str) -> str:
    """List the checks that fail, with nothing of what the code itself gave."""
    hosted(room_id)
    exercise = own.exercise_at(key)
    run = marks.judge(exercise, reports.answer())
    failed = [
        (it.check, scripts.of_a_failure(exercise, it.check, it.failure))
        for it in marks.verdicts(exercise, run)
        if it.failure and it.is_a_mistake and not run.is_unreadable
    ]
    return render_template("course/workshop/stepper/failures.html", failed=failed, run=run)


@bp.post("/t/<room_id>/trace/<int:number>/unnamed")
def without_the_name(room_id: str, number: int) -> dict[str, list[str]]:
    seat = hosted(room_id).players.get(number) or abort(404)
    shown, name = reports.read("asked", Shown, reports.LONGEST_SOURCE), listing.author(seat)
    if len(shown.sources) > MOST_SOURCES:
        raise forms.malformed()
    return {
        "texts": slow.run(unnamed.unnamed_values, shown.texts, name),
        "sources": [listing.text_of(source, name) for source in shown.sources],
    }
