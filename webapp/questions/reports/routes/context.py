"""What the reports' views reach for."""

from collections.abc import Callable
from typing import TypeVar

from flask import abort, request

from webapp.model import Room
from webapp.questions import guard
from webapp.questions.reports.archive import Archive, Filed
from webapp.server import slow
from webapp.store import answers
from webapp.views.context import registry, rooms, seated_or_host
from webapp.web.visitor import current_person

T = TypeVar("T")


def consult(room: Room, work: Callable[[Archive], T]) -> T:
    """Do some work on a room's archive, in the visitor's turn for slow work.

    What it finds is withheld if a class is being asked any of the questions that it has read.
    """
    guard.check(rooms(), current_person(), set, room)  # the room's own game, known without work

    def at_a_snapshot() -> tuple[T, Archive]:
        with rooms().db.snapshot() as db:
            archive = Archive(db, registry(), room.id)
            return work(archive), archive

    found, archive = slow.run(at_a_snapshot)
    answers.keep(rooms().db, archive.reader.readings)
    guard.check(rooms(), current_person(), lambda: archive.reader.wordings, room)
    return found


def chosen(archive: Archive) -> Filed | None:
    """Return the report that the address names, or else that of the last game with answers."""
    if (key := request.args.get("report")) is None:
        return next(archive.reports(), None)
    return archive.report(key) if key in archive.headings else abort(404)


def own(room_id: str) -> Room:
    """Return a room, shared or not, if the person asking is its host."""
    room = seated_or_host(room_id)
    return room if room.is_host(current_person()) else abort(403)
