"""Follows a person from room to room: their PIN, and two people who turn out to be one.

A name and its PIN make any browser that person's, and a host can read the PINs of their rooms. So
all of a person's PINs are with one host, and their seats in anybody else's rooms have none.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from webapp.model import TEACHER, Person, Room, Seat
from webapp.rooms import pins, seats
from webapp.rooms.rooms import Rooms
from webapp.store import people as store
from webapp.store import records
from webapp.store import rooms as rooms_store
from webapp.store.database import Database
from webapp.store.people import Seated

HandOver = Callable[[Database, Person, Person], None]
"""Gives what the first person has stored to the second."""


class People:
    def __init__(self, rooms: Rooms, hand_overs: Iterable[HandOver]) -> None:
        self._rooms, self._db = rooms, rooms.db
        self._hand_overs = (records.hand_over, *hand_overs)

    def with_pins(self, person: Person) -> list[Seated]:
        """List a person's seats that have a PIN, the latest first."""
        return [each for each in store.seats_of(self._db, person) if each.seat.pin]

    def join(self, room: Room, person: Person, name: str, away: bool, waits: bool) -> Room:
        """Seat someone, with the PIN that they have with this host, or else a new one."""
        seat, elsewhere = Seat(0, person, name, away=away), self.with_pins(person)
        if waits:
            seat = replace(seat, status="waiting", waited_in=room.activity.number)
        moves_here = bool(elsewhere) and elsewhere[0].host != room.host == TEACHER
        if elsewhere and elsewhere[0].host == room.host:
            seat = replace(seat, pin=elsewhere[0].seat.pin, knows_pin=elsewhere[0].seat.knows_pin)
        elif moves_here or not (elsewhere or is_staff(room, person)):
            seat = replace(seat, pin=pins.new())
        room = self._rooms.change(room.id, seats.join, seat)
        for each in elsewhere if moves_here else ():
            self._rooms.change(each.room_id, seats.adjust, each.seat.number, pin="")
        return self._rooms.get(room.id)

    def adjust(self, person: Person, **changes: object) -> None:
        """Change all of a person's seats that have a PIN."""
        for each in self.with_pins(person):
            if any(getattr(each.seat, name) != value for name, value in changes.items()):
                self._rooms.change(each.room_id, seats.adjust, each.seat.number, **changes)

    def are_one(self, room: Room, number: int, other: Seated) -> None:
        """At the host's word, the person at a seat is the one at another seat of theirs."""
        seat, kept = seats.numbered(room, number), other.seat
        if kept.pin and self._is_in_the_care_of(room, seat):
            self.merge(seat.person, kept.person)
            self.adjust(kept.person, pin=kept.pin)
        elif other.room_id == room.id:  # one of them isn't this host's to give away
            if seat.status == "asking" and kept.pin:  # its pupil would lose their way in
                self._rooms.change(room.id, seats.decline, number)
            elif seat.status == "asking":
                own = pins.new() if self._is_in_the_care_of(room, seat) else ""
                change = {"person": seat.person, "pin": own, "knows_pin": False}
                self._rooms.change(room.id, _give_the_seat, number, kept.number, change)
            else:
                self._rooms.change(room.id, seats.fuse, number, kept.number)

    def merge(self, old: Person, new: Person) -> None:
        """Give everything of `old`'s to `new`. Whatever both had is kept."""
        if old == new:
            return
        if new == TEACHER:
            self.adjust(old, pin="")
        else:
            store.note_merge(self._db, old, new)
        sat_in = [each.room_id for each in store.seats_of(self._db, old)]
        for room_id in {*rooms_store.hosted(self._db, old), *sat_in}:
            self._rooms.change(room_id, _merged, old, new)
        for hand_over in self._hand_overs:
            hand_over(self._db, old, new)

    def _is_in_the_care_of(self, room: Room, seat: Seat) -> bool:
        """Whether a room's host may say who the person at a seat is."""
        if seat.pin:
            return True
        free = not (self.with_pins(seat.person) or store.hosts_anyone(self._db, seat.person))
        return seat.status == "asking" and free and not is_staff(room, seat.person)


def is_staff(room: Room, person: Person) -> bool:
    """Whether someone's browser stays theirs when they join: no PIN may lead to a host."""
    return person == TEACHER or room.is_host(person)


def _give_the_seat(room: Room, asking: int, kept: int, change: dict[str, object]) -> Room:
    return seats.adjust(seats.fuse(room, asking, kept), kept, **change)


def _merged(room: Room, old: Person, new: Person) -> Room:
    spare, kept = room.seat_of(old), room.seat_of(new)
    if spare and kept and kept.status == "in":
        room = seats.fuse(room, spare.number, kept.number)
    elif spare and not kept:
        # A request was for somebody's seat, and isn't passed on to whoever its person becomes.
        claims = None if spare.status == "asking" else spare.claims
        room = seats.adjust(room, spare.number, person=new, claims=claims)
    return replace(room, host=new) if room.host == old else room
