"""Decides whose code a room's host may have. A pupil can open a room too, for their classmates."""

from core.game import Refused
from webapp.model import Room, Seat
from webapp.store import people
from webapp.store.database import Database


def open_to_the_host(db: Database, room: Room) -> dict[int, Seat]:
    """Return the players. A host who is a pupil gets only those whose PIN is in this room."""
    is_a_pupil = any(each.seat.pin for each in people.seats_of(db, room.host))
    return {
        number: seat
        for number, seat in room.players.items()
        if not is_a_pupil or seat.pin or seat.person == room.host
    }


def check(db: Database, room: Room, *numbers: int) -> None:
    """Refuse, if the code of any of these players is kept from the host."""
    kept = room.players.keys() - open_to_the_host(db, room).keys()
    if kept.intersection(numbers):
        raise Refused("Only their teacher can read or run your classmates' code.")
