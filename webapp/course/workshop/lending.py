"""Decides who is lent the course's TaulerSE, which is also the answer to the first exercise.

The teacher's rooms decide for every browser. A guest's decide only for that guest's own pupils, so
that nobody can keep it from a class by opening a room.
"""

from webapp.course.catalogue import lent_source
from webapp.course.workshop.activity import TAG, Workshop, workshop_in
from webapp.model import TEACHER, Person
from webapp.rooms.rooms import Rooms
from webapp.store import workshop as store
from webapp.store.codec import codec
from webapp.store.database import Database


def lent_to(rooms: Rooms, person: Person) -> str | None:
    """Return the source of the course's `taulers`, unless it is kept from this person."""
    sits_in = (rooms.get(room_id) for room_id in reversed(store.rooms(rooms.db, person, TAG)))
    latest = {room.host: workshop_in(room) for room in sits_in}
    hosts = {TEACHER} if TEACHER in latest else {TEACHER, *latest}
    is_lent = all(_lends(rooms.db, host, latest.get(host)) for host in hosts)
    return lent_source() if is_lent else None


def is_lent_in(db: Database, host: Person, workshop: Workshop) -> bool:
    """Whether the pupils of a host's workshop are lent it."""
    return _lends(db, host, workshop) and may_lend(db, host)


def may_lend(db: Database, host: Person) -> bool:
    """Whether it is a host's to lend. A guest can't while the teacher keeps it back."""
    return host == TEACHER or _lends(db, TEACHER, None)


def _lends(db: Database, host: Person, own: Workshop | None) -> bool:
    """Whether a host has lent it in someone's own room, or else keeps it back in none."""
    if own and own.lent_by_hand:
        return True
    workshops = (codec.load(text, Workshop) for text in store.set_by(db, host, TAG))
    return not any(workshop.withholds_taulers for workshop in workshops)
