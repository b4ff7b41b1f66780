"""Notices, before any view, that a room is in use and who has come."""

from flask import request, session

from webapp.model import Room, Seat
from webapp.rooms import lessons
from webapp.views.context import limits, rooms
from webapp.web.visitor import current_person, is_by_a_script

# Reading a report is no lesson.
IN_THE_ROOM = "play", "hosting", "controls", "pupils", "switching"


def notice() -> None:
    room_id = (request.view_args or {}).get("room_id")
    if not room_id or request.blueprint not in IN_THE_ROOM:
        return
    room, person = rooms().get(room_id), current_person()
    seat = room.seat_of(person)
    plays = seat is not None and seat.status == "in"
    if plays or room.is_host(person):
        room = note_use(room)
    if seat and plays and _has_come_back(room.seats[seat.number]):
        limits().check_seats(room)
        rooms().change(room_id, lessons.arrive, seat.number)
        session.modified = True  # the cookie's 400 days start again


def note_use(room: Room) -> Room:
    """Note a request. Looking can begin a lesson, but only doing something keeps one going."""
    quiet = lessons.NOTED_EVERY if request.method == "POST" else lessons.BREAK
    if lessons.has_been_quiet(room, quiet):
        return rooms().change(room.id, lessons.note_use)
    return room


def _has_come_back(seat: Seat) -> bool:
    """Whether this request shows that someone is here. One who has left may have a screen open."""
    return seat.away and not (seat.excused and is_by_a_script())
