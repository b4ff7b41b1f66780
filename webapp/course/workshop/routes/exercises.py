"""The path, and the page of each exercise, which saves a module and its versions."""

import secrets
from contextlib import suppress

from flask import Blueprint, abort, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.marking.exercise import Exercise
from webapp.course import catalogue
from webapp.course.workshop import (
    activity,
    choosing,
    copies,
    listing,
    own,
    path,
    reports,
    runtime,
    scripts,
    tasks,
)
from webapp.course.workshop.routes.testing import edition_of
from webapp.model import Person, Room
from webapp.store import versions
from webapp.store import workshop as store
from webapp.store.database import digest
from webapp.store.exercises import saved_by
from webapp.store.workshop import Draft
from webapp.views import badges
from webapp.views.context import rooms
from webapp.web.language import _
from webapp.web.limits import OverLimit
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("workshop", __name__, url_prefix="/workshop")


@bp.get("", strict_slashes=False)
def page() -> str:
    db, person, room = rooms().db, current_person(), _room()
    journey, whole_path = path.journey_of(db, person), list(catalogue.built_in().values())
    in_class = catalogue.find_all(db, activity.workshop_in(room).modules if room else ())
    listed = {it.key for it in (*in_class, *choosing.open_to(db, person))}
    return render_template(
        "course/workshop/index.html",
        room=room,
        journey=journey,
        chapters=catalogue.chapters(),
        whole_path=whole_path,
        in_class=in_class,
        class_title=choosing.title_of_set(in_class),
        set_before=catalogue.find_all(db, sorted({*journey.written} - listed)),
        onward=journey.first_unfinished(in_class) or journey.next_of(whole_path),
    )


@bp.get("/<key>")
def exercise(key: str) -> ResponseReturnValue:
    if badges.last():  # code written now could be theirs, or the next person's
        return go_to(url_for("me.page", back=request.path))
    exercise = own.exercise_at(key)
    return _render(exercise, own.draft_of(exercise))


@bp.post("/<key>")
def save(key: str) -> ResponseReturnValue:
    """From the page's script or, without one, from its form."""
    person, by_script = current_person(), "stamp" in request.form
    exercise, source = own.exercise_at(key), reports.source()
    draft = tasks.draft(exercise, source, request.form.get("stamp", "")[:32] or digest(source))
    over = request.form.getlist("over")
    stored = store.save(rooms().db, person, key, draft, over, replacing=not by_script)
    if stored.source != source:
        other = {"source": stored.source, "stamp": stored.stamp}
        return other if by_script else _render(exercise, stored, unsaved=source), 409
    _show_on_the_projector(person, key)
    return {"stamp": stored.stamp} if by_script else go_to(url_for(".exercise", key=key))


@bp.post("/copies")
def relay() -> dict[str, object]:
    """Take in a copy that a browser was holding. Only its owner is told what became of it."""
    db, label, text = rooms().db, request.form.get("label", ""), request.form.get("copy", "")
    found = copies.read(db, label, text, sender=current_person())
    exercise = found and own.find(found[1].module)
    if not (found and exercise):
        return {"taken": False}
    owner, copy = found
    draft = copies.deliver(db, owner, exercise, copy)
    _show_on_the_projector(owner, copy.module)
    if owner != current_person():
        return {"taken": True}
    return {
        "taken": True,
        "module": copy.module,
        "draft": draft and {"source": draft.source, "stamp": draft.stamp},
        "unseen": versions.any_unseen(db, owner, copy.module),
    }


@bp.get("/<key>/versions")
def earlier(key: str) -> str:
    db, person, exercise = rooms().db, current_person(), own.exercise_at(key)
    kept = versions.of(db, person, key)
    versions.note_seen(db, person, key)
    return render_template(
        "course/workshop/versions/page.html",
        exercise=exercise,
        versions=kept,
        best=versions.best(kept),
        draft=own.draft_of(exercise),
    )


@bp.post("/<key>/versions/<int:version_id>")
def go_back(key: str, version_id: int) -> ResponseReturnValue:
    db, person, exercise = rooms().db, current_person(), own.exercise_at(key)
    chosen = next((it for it in versions.of(db, person, key) if it.id == version_id), None)
    if chosen is None:
        abort(404)
    draft = tasks.draft(exercise, chosen.source, secrets.token_hex(8))
    store.save(db, person, key, draft, over=None, replacing=True)
    _show_on_the_projector(person, key)
    flash(_("You are back at that version. What you had is under Versions."))
    return go_to(url_for(".exercise", key=key))


def _render(exercise: Exercise, draft: Draft, unsaved: str | None = None) -> str:
    person, room = current_person(), _room()
    job = {
        "exercise": exercise.key,
        "key": list(copies.key_of(person)),
        "stamp": draft.stamp,
        "starter": tasks.starter(exercise),
        "longest": reports.LONGEST_SOURCE,
        "beside": own.beside(exercise),
        "boards": own.boards_for(exercise),
        "loading": exercise.loading(),
        "tests": exercise.job(),
        "stepping": scripts.of_the_exercise(exercise),
        "edition": edition_of(exercise),
    }
    return render_template(
        "course/workshop/page.html",
        exercise=exercise,
        draft=draft,
        unsaved=unsaved,
        owner=person,
        is_the_author=exercise.key in saved_by(rooms().db, person),
        any_unseen=versions.any_unseen(rooms().db, person, exercise.key),
        job=job,
        kit=runtime.kit(),
        marks=own.marks(),
        room=room,
        neighbours=own.neighbours(exercise, room),
    )


def _show_on_the_projector(person: Person, key: str) -> None:
    """Update the projector, if it is showing the module that has just changed."""
    room = activity.room_of(rooms(), person)
    seat = room and room.seat_of(person)
    if room and seat and activity.workshop_in(room).on_the_projector == (seat.number, key):
        with suppress(OverLimit):  # the module is saved, and that is what the reply must say
            listing.on_the_projector(rooms().db, room)
        activity.note_work(rooms(), room)


def _room() -> Room | None:
    return activity.room_of(rooms(), current_person())
