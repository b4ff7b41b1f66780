"""The teacher's page for marking. The server unpacks and judges, and the browser runs the code."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import IO, TypeVar

from flask import Blueprint, Response, abort, flash, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.marking.exercise import Exercise
from webapp.course import catalogue
from webapp.course.marking import feedback, files, folders, jobs, matching, remarks, stored
from webapp.course.marking.pupils import Homework, MarkedPupil
from webapp.course.marking.versions import pupil_of
from webapp.course.workshop import findings, lending, reports, runtime
from webapp.model import TEACHER, Room
from webapp.rooms.rounds import new_id
from webapp.server import slow
from webapp.store import markings as store
from webapp.store import rooms as room_store
from webapp.store.codec import codec
from webapp.views.context import rooms
from webapp.web import forms, language
from webapp.web.colouring import coloured
from webapp.web.language import _, explain
from webapp.web.replies import download, go_to
from webapp.web.visitor import current_person

bp = Blueprint("marking", __name__, url_prefix="/marking")

T = TypeVar("T")

MOST_PUPILS = 500
LARGEST_OF_GUESTS = 100 * files.MB
PUPIL = "/<marking_id>/<int(max=9999):number>"


@bp.context_processor
def _names() -> dict[str, object]:
    return {"remarks": remarks}


@bp.url_value_preprocessor
def _allow_large_requests(endpoint: str | None, values: object) -> None:
    if endpoint == "marking.upload":
        request.max_content_length = _largest_zip()
    elif endpoint == "marking.work":
        request.max_content_length = request.max_form_memory_size = 2 * files.MB


@bp.errorhandler(413)
def _too_large(error: Exception) -> ResponseReturnValue:
    problem = explain(files.too_large(_("The zip"), _largest_zip()))
    if current_person() != TEACHER:
        problem += " " + _("For a larger one, open the teacher's link first.")
    return shelf(problem), 413


def _largest_zip() -> int:
    """Return the visitor's limit. It is asked for before a newcomer has been given a person."""
    return files.LARGEST_ZIP if session.get("person") == TEACHER else LARGEST_OF_GUESTS


@bp.get("")
def shelf(problem: str = "", modules: Sequence[str] | None = None) -> str:
    modules = [it.key for it in catalogue.of_the_course()] if modules is None else modules
    markings = store.of(rooms().db, current_person())
    return render_template(
        "course/marking/shelf.html", markings=markings, problem=problem, modules=modules
    )


@bp.post("")
def upload() -> ResponseReturnValue:
    exercises = catalogue.find_all(rooms().db, request.form.getlist("modules"))
    zips = [(it.filename[:100], it.stream) for it in request.files.getlist("zip") if it.filename]
    marking_id = new_id()
    try:
        if not (exercises and zips):
            raise Refused("Choose a zip, and at least one exercise.")
        pupils, room = slow.run(_unpack, zips, exercises, _classes())
        name, copy = zips[0][0], stored.copy_of(exercises)
        store.add(rooms().db, current_person(), marking_id, name, copy, pupils)
    except Refused as refusal:
        return shelf(explain(refusal), [it.key for it in exercises]), 422
    if room:
        store.link(rooms().db, marking_id, room.id)
    return go_to(url_for(".page", marking_id=marking_id))


@bp.get("/<marking_id>")
def page(marking_id: str) -> str:
    marking = _own(marking_id)
    classes = _classes(marking.room_id)
    room = next((it for it in classes if it.id == marking.room_id), None)

    def drawn(pupils: list[MarkedPupil]) -> str:
        seats = matching.seats_for(room, [pupil.name for pupil in pupils]) if room else {}
        return render_template(
            "course/marking/class.html",
            marking=marking,
            pupils=pupils,
            kit=runtime.kit(),
            classes=classes,
            room=room,
            seats=seats,
            unmatched=[pupil.name for number, pupil in enumerate(pupils) if number not in seats],
        )

    return _with_the_class(marking_id, drawn)


@bp.post("/<marking_id>/class")
def link(marking_id: str) -> ResponseReturnValue:
    """Put the marks on the page of one of the teacher's classes, or of none."""
    choices = ["", *(room.id for room in _classes(_own(marking_id).room_id))]
    store.link(rooms().db, marking_id, forms.choice(request.form, "class", choices) or None)
    return go_to(url_for(".page", marking_id=marking_id))


@bp.post(f"{PUPIL}/work")
def work(marking_id: str, number: int) -> dict[str, object]:
    """Takes the answer to a job, if it is still the one awaited, and gives the next."""
    marking, pupil = _own(marking_id), _pupil(marking_id, number)
    if (job := jobs.next_job(pupil)) and job.key == request.form.get("key"):
        pupil = jobs.record(pupil, job, reports.answer())
        store.save(rooms().db, current_person(), marking_id, number, codec.dump(pupil))
    if (job := jobs.next_job(pupil)) and _uses_the_lent_board(pupil, job):
        _check_lent()
    row = render_template("course/marking/row.html", marking=marking, number=number, pupil=pupil)
    return {"row": row, "key": job and job.key, "job": job and json.dumps(job.for_the_runner)}


@bp.get(PUPIL)
def pupil(marking_id: str, number: int, problem: str = "") -> str:
    return slow.run(
        render_template,
        "course/marking/pupil.html",
        marking=_own(marking_id),
        number=number,
        pupil=_pupil(marking_id, number),
        has_next=store.pupil(rooms().db, marking_id, number + 1) is not None,
        problem=problem,
        coloured=coloured,
        findings=findings,
    )


@bp.post(PUPIL)
def change(marking_id: str, number: int) -> ResponseReturnValue:
    _own(marking_id)
    marked = _pupil(marking_id, number)
    try:
        changed = replace(marked, works=tuple(map(_as_in_the_form, marked.works)))
    except Refused as refusal:
        return pupil(marking_id, number, explain(refusal)), 422
    store.save(rooms().db, current_person(), marking_id, number, codec.dump(changed))
    flash(_("Saved"))
    return go_to(url_for(".pupil", marking_id=marking_id, number=number))


@bp.get("/<marking_id>/marks.csv")
def marks_file(marking_id: str) -> Response:
    return _download(marking_id, feedback.csv_for, "marks.csv", "text/csv")


@bp.get("/<marking_id>/feedback.zip")
def feedback_file(marking_id: str) -> Response:
    return _download(marking_id, feedback.zip_for, "feedback.zip", "application/zip")


@bp.post("/<marking_id>/delete")
def delete(marking_id: str) -> ResponseReturnValue:
    store.delete(rooms().db, _own(marking_id).id)
    flash(_("The work, its names and its marks have been deleted."))
    return go_to(url_for(".shelf"))


def _unpack(
    zips: Sequence[tuple[str, IO[bytes]]], exercises: Sequence[Exercise], classes: Sequence[Room]
) -> tuple[list[str], Room | None]:
    """Return each pupil's work as it is stored, and the class that they seem to be."""
    found = [
        it
        for name, zip_ in zips
        for it in folders.folders_in(name, files.in_zip(name, zip_), exercises)
    ]
    if len(found) > MOST_PUPILS:
        raise Refused("That is more than %(most)s pupils. Mark them in parts.", most=MOST_PUPILS)
    pupils = [pupil_of(folder, exercises) for folder in folders.apart(found)]
    room = matching.class_for(classes, [pupil.name for pupil in pupils])
    return [codec.dump(pupil) for pupil in pupils], room


def _uses_the_lent_board(pupil: MarkedPupil, job: jobs.MarkingJob) -> bool:
    return catalogue.lent_source() in pupil.works[job.work].versions[job.version].sources.values()


def _check_lent() -> None:
    """Refuse to send the course's TaulerSE to a guest who wouldn't get it in the workshop."""
    if current_person() != TEACHER and not lending.lent_to(rooms(), current_person()):
        raise Refused(
            "This needs the course's TaulerSE, which isn't lent now. Open the teacher's link first."
        )


def _classes(linked: str | None = None) -> list[Room]:
    """List the visitor's classes, and the room that is linked even if it has lost its name."""
    named = room_store.classes(rooms().db, current_person())
    return [rooms().get(room_id) for room_id in dict.fromkeys([*named, linked]) if room_id]


def _own(marking_id: str) -> store.Marking:
    own = (it for it in store.of(rooms().db, current_person()) if it.id == marking_id)
    return next(own, None) or abort(404)


def _pupil(marking_id: str, number: int) -> MarkedPupil:
    return stored.pupil(rooms().db, marking_id, number) or abort(404)


def _with_the_class(marking_id: str, use: Callable[[list[MarkedPupil]], T]) -> T:
    def loaded() -> T:
        with rooms().db.snapshot() as db:
            pupils = stored.pupils(db, marking_id) or abort(404)  # deleted while this waited
        return use(pupils)

    return slow.run(loaded)


def _download(
    marking_id: str, write: Callable[[list[MarkedPupil]], bytes], name: str, mimetype: str
) -> Response:
    def finished(pupils: list[MarkedPupil]) -> bytes:
        if not all(pupil.done for pupil in pupils):
            raise Refused(
                "Some pupils aren't marked yet. Keep the marks' page open until they are."
            )
        return write(pupils)

    spoken = forms.choice(request.args, "language", language.LANGUAGES, language.current.get())
    with language.speaking(spoken):
        content = _with_the_class(_own(marking_id).id, finished)
    return download(content, name, mimetype)


def _as_in_the_form(work: Homework) -> Homework:
    if f"file-{work.exercise.key}" in request.form:
        work = replace(
            work, chosen_file=forms.choice(request.form, f"file-{work.exercise.key}", work.files)
        )
    typed = request.form.get(f"mark-{work.exercise.key}")
    return work if typed is None else replace(work, given_mark=_read_mark(typed))


def _read_mark(text: str) -> float | None:
    """
    >>> _read_mark(" 7,25"), _read_mark("")
    (7.25, None)
    """
    if not text.strip():
        return None
    if re.fullmatch(r"\s*(10([.,]00?)?|[0-9]([.,'][0-9]{1,2})?)\s*", text):
        return float(re.sub("[,']", ".", text))
    raise Refused("A mark is a number from 0 to 10, with two decimals at most.")
