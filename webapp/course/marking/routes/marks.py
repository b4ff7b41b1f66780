"""The page of a class's marks, whose browser runs each pupil's jobs."""

import json
import time
from collections.abc import Mapping

from flask import flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.course import catalogue
from webapp.course.marking import jobs, matching
from webapp.course.marking.pupils import MarkedPupil
from webapp.course.marking.routes.own import (
    PUPIL,
    bp,
    change_pupil,
    is_lent_the_board,
    own_classes,
    own_marking,
    pupil_in,
    with_the_class,
)
from webapp.course.untrusted import LARGEST_ANSWER
from webapp.course.workshop import reports, runtime
from webapp.model import Room
from webapp.store import markings as store
from webapp.views.context import rooms
from webapp.web import forms
from webapp.web.language import _
from webapp.web.replies import go_to


@bp.url_value_preprocessor
def _allow_large_answers(endpoint: str | None, values: object) -> None:
    if endpoint == "marking.work":
        request.max_content_length = request.max_form_memory_size = LARGEST_ANSWER


@bp.get("/<marking_id>")
def page(marking_id: str) -> str:
    marking = own_marking(marking_id)
    classes = _classes(marking)
    room = next((it for it in classes if it.id == marking.room_id), None)

    def drawn(pupils: list[MarkedPupil]) -> str:
        seats = matching.seats_for(room, pupils) if room else {}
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

    return with_the_class(marking, drawn)


@bp.post("/<marking_id>/class")
def link(marking_id: str) -> ResponseReturnValue:
    """Put the marks on the page of one of the teacher's classes, or of none."""
    choices = ["", *(room.id for room in _classes(own_marking(marking_id)))]
    store.link(rooms().db, marking_id, forms.choice(request.form, "class", choices) or None)
    return go_to(url_for(".page", marking_id=marking_id))


@bp.post(f"{PUPIL}/work")
def work(marking_id: str, number: int) -> dict[str, object]:
    """Takes the answer to a job, if it is still the one awaited, and gives the next."""
    marking = own_marking(marking_id)
    pupil = pupil_in(marking, number)
    if (job := jobs.next_job(pupil)) and job.key == request.form.get("key"):
        marked = jobs.record(pupil, job, reports.answer())
        pupil = change_pupil(marking, number, marked.with_the_teacher_s_part_of)
    if (job := jobs.next_job(pupil)) and _uses_the_lent_board(pupil, job):
        _check_lent()
    row = render_template("course/marking/row.html", marking=marking, number=number, pupil=pupil)
    return {"row": row, "key": job and job.key, "job": job and json.dumps(job.for_the_runner)}


@bp.post("/<marking_id>/again")
def again(marking_id: str) -> ResponseReturnValue:
    marking = own_marking(marking_id)
    mark_again(marking, dict(enumerate(with_the_class(marking, list))))
    return go_to(url_for(".page", marking_id=marking_id))


def mark_again(marking: store.Marking, pupils: Mapping[int, MarkedPupil]) -> None:
    """Leave some pupils, by their numbers, for the page to mark when it is next opened."""
    versions = (it for pupil in pupils.values() for work in pupil.works for it in work.versions)
    if any(catalogue.lent_source() in it.sources.values() for it in versions):
        _check_lent()  # now, or their marks would be gone with no way to get them back
    for number in pupils:
        change_pupil(marking, number, jobs.afresh)
        time.sleep(0.001)  # which lets any game go on


@bp.post("/<marking_id>/delete")
def delete(marking_id: str) -> ResponseReturnValue:
    store.delete(rooms().db, own_marking(marking_id).id)
    flash(_("The work, its names and its marks have been deleted."))
    return go_to(url_for(".shelf"))


def _uses_the_lent_board(pupil: MarkedPupil, job: jobs.MarkingJob) -> bool:
    return catalogue.lent_source() in pupil.works[job.work].versions[job.version].sources.values()


def _check_lent() -> None:
    """Refuse to send the course's TaulerSE to a guest who wouldn't get it in the workshop."""
    if not is_lent_the_board():
        raise Refused(
            "This needs the course's TaulerSE, which isn't lent now. Open the teacher's link first."
        )


def _classes(marking: store.Marking) -> list[Room]:
    """List the visitor's classes, and the marking's own rooms even if they have no name."""
    seat = pupil_in(marking, 0).seat
    return own_classes(marking.room_id, seat.room_id if seat else None)
