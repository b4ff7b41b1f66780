"""Notices, before any view, that a room is in use and who has come."""

from flask import request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.model import Room, Seat
from webapp.rooms import lessons
from webapp.views.context import limits, rooms
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

IN_THE_ROOM = (
    "play",
    "hosting",
    "controls",
    "pupils",
    "switching",
)  # reading a report is no lesson


def notice() -> ResponseReturnValue | None:
    room_id = (request.view_args or {}).get("room_id")
    if not room_id or request.blueprint not in IN_THE_ROOM:
        return None
    if room_id in rooms().merged and "stream" not in request.args:
        return _forward(rooms().get(rooms().merged[room_id]))
    room, person = rooms().get(room_id), current_person()
    seat = room.seat_of(person)
    plays = seat is not None and seat.status == "in"
    if plays or room.is_host(person):
        room = note_use(room)
    if seat and plays and _has_come_back(room.seats[seat.number]):
        limits().check_seats(room)
        rooms().change(room_id, lessons.arrive, seat.number)
        session.modified = True  # the cookie's 400 days start again
    return None


def note_use(room: Room) -> Room:
    """Note a request. Looking can begin a lesson, but only doing something keeps one going."""
    quiet = lessons.NOTED_EVERY if request.method == "POST" else lessons.BREAK
    if lessons.has_been_quiet(room, quiet):
        return rooms().change(room.id, lessons.note_use)
    return room


def _has_come_back(seat: Seat) -> bool:
    """Someone whom the host saw leave may have left a screen open, which goes on asking."""
    by_a_script = "stream" in request.args or request.method == "HEAD"
    return seat.away and not (seat.excused and by_a_script)


def _forward(room: Room) -> ResponseReturnValue | None:
    """A screen of a room that has made way for a class goes on to that class."""
    page = "controls.page" if request.endpoint == "controls.page" else "hosting.projector"
    return go_to(url_for(page, room_id=room.id)) if room.is_host(current_person()) else None
