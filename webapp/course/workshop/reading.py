"""Decides whose code a room's host may have. A pupil can open a room too, for their classmates."""

from core.game import Refused
from webapp.model import TEACHER, Room, Seat


def open_to_the_host(room: Room) -> dict[int, Seat]:
    """Return the players. Without the teacher's link, a host gets only those whose PIN is here."""
    return {
        number: seat
        for number, seat in room.players.items()
        if seat.pin or room.host in (TEACHER, seat.person)
    }


def check(room: Room, *numbers: int) -> None:
    """Refuse, if the code of any of these players is kept from the host."""
    kept = room.players.keys() - open_to_the_host(room).keys()
    if kept.intersection(numbers):
        raise Refused("Only their teacher can read or run your classmates' code.")
