"""Starts a marking, from zips or from a room, and lists the earlier ones."""

import hashlib
import time
from collections.abc import Sequence
from functools import partial
from typing import IO, NamedTuple

from flask import render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from core.marking.exercise import Exercise
from webapp.course import catalogue
from webapp.course.marking import batches, collecting, files, matching, stored
from webapp.course.marking.pupils import MarkedPupil
from webapp.course.marking.routes.own import bp, own_classes
from webapp.course.workshop import choosing, reading
from webapp.model import TEACHER, Room
from webapp.rooms.rounds import new_id
from webapp.server import slow
from webapp.store import markings as store
from webapp.store.codec import codec
from webapp.views.context import hosted, rooms
from webapp.web import dates
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

MOST_PUPILS = 500
LARGEST_OF_GUESTS = 100 * files.MB
SECOND_CLICK = 10  # seconds


class Work(NamedTuple):
    """A class's work, as it is stored."""

    exercises: str
    pupils: list[str]


@bp.url_value_preprocessor
def _allow_large_zips(endpoint: str | None, values: object) -> None:
    if endpoint == "marking.upload":
        request.max_content_length = _largest_zip()


@bp.get("")
def shelf(problem: str = "", modules: Sequence[str] | None = None) -> str:
    modules = [it.key for it in catalogue.of_the_course()] if modules is None else modules
    markings = store.of(rooms().db, current_person())
    return render_template(
        "course/marking/shelf.html", markings=markings, problem=problem, modules=modules
    )


@bp.post("")
def upload() -> ResponseReturnValue:
    # Whoever marks is sent the hidden checks, so another teacher's exercise is not to be had.
    known = {it.key: it for it in choosing.open_to(rooms().db, current_person())}
    chosen = [it for key, it in known.items() if key in request.form.getlist("modules")]
    zips = [(it.filename[:100], it.stream) for it in request.files.getlist("zip") if it.filename]
    marking_id = new_id()
    try:
        if not zips:
            raise Refused("Choose a zip, and at least one exercise.")
        pupils = slow.run(_unpack, zips, chosen, known.get)
        classes = own_classes(*(pupil.seat.room_id for pupil in pupils if pupil.seat))
        work, room = slow.run(lambda: (_as_stored(pupils), matching.class_for(classes, pupils)))
        store.add(rooms().db, current_person(), marking_id, zips[0][0], *work)
    except Refused as refusal:
        return shelf(explain(refusal), [it.key for it in chosen]), 422
    if room:
        store.link(rooms().db, marking_id, room.id)
    return go_to(url_for(".page", marking_id=marking_id))


@bp.post("/rooms/<room_id>")
def of_a_room(room_id: str) -> ResponseReturnValue:
    """Mark the code that a room's pupils have now, or go to the marking that has it already."""
    room, db = hosted(room_id), rooms().db
    if room.host != current_person():
        raise Refused("The work is marked on the computer that opened the room.")
    work = slow.run(_of_a_room, room)
    marking_id = hashlib.sha256(repr(work).encode()).hexdigest()[:20]
    with db.lock:
        if earlier := _made_already(room, marking_id, work):
            return go_to(url_for(".page", marking_id=earlier))
        name = f"{room.name or room.code} · {dates.moment(time.time())}"
        store.add(db, room.host, marking_id, name, *work)
        store.link(db, marking_id, room.id)
    return go_to(url_for(".page", marking_id=marking_id))


@bp.errorhandler(413)
def _too_large(error: Exception) -> ResponseReturnValue:
    if request.endpoint != "marking.upload":
        return shelf(explain(files.too_large(_("The file"), request.max_content_length or 0))), 413
    problem = explain(files.too_large(_("The zip"), _largest_zip()))
    if current_person() != TEACHER:
        problem += " " + _("For a larger one, open the teacher's link first.")
    return shelf(problem), 413


def _largest_zip() -> int:
    """Return the visitor's limit. It is asked for before a newcomer has been given a person."""
    return files.LARGEST_ZIP if session.get("person") == TEACHER else LARGEST_OF_GUESTS


def _unpack(
    zips: Sequence[tuple[str, IO[bytes]]], chosen: Sequence[Exercise], find: batches.Find
) -> list[MarkedPupil]:
    found = [batches.batch_of(name, files.in_zip(name, zip_), chosen, find) for name, zip_ in zips]
    if sum(len(batch.folders) for batch in found) > MOST_PUPILS:
        raise Refused("That is more than %(most)s pupils. Mark them in parts.", most=MOST_PUPILS)
    if not any(batch.folders for batch in found):
        raise Refused("Nobody has written these exercises yet.")
    return batches.pupils_of(found)


def _of_a_room(room: Room) -> Work:
    reading.check(room, *room.players)
    with rooms().db.snapshot() as db:
        found, find = collecting.files_of(db, room), partial(catalogue.find, db)
        pupils = batches.pupils_of([batches.batch_of(room.code, found, (), find)])
    if all(work.is_missing for pupil in pupils for work in pupil.works):
        raise Refused("Nobody has written these exercises yet.")
    return _as_stored(pupils)


def _as_stored(pupils: Sequence[MarkedPupil]) -> Work:
    exercises = [work.exercise for work in pupils[0].works]
    return Work(stored.copy_of(exercises), [codec.dump(pupil) for pupil in pupils])


def _made_already(room: Room, marking_id: str, work: Work) -> str | None:
    """Find a marking of the same code, or one of a moment ago: pupils type between two clicks."""
    db = rooms().db
    for marking in store.of(db, room.host):
        if marking.id == marking_id:
            return marking.id
        if marking.room_id == room.id and 0 <= time.time() - marking.touched < SECOND_CLICK:
            first = stored.pupil(db, marking.id, 0)
            if first and first.seat and store.exercises(db, marking.id) == work.exercises:
                return marking.id
    return None
