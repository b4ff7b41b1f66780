"""The activity of a room that writes exercises. Code belongs to a person, and outlives the room."""

from dataclasses import dataclass, replace
from typing import Any

from webapp.course.lent import lent_source
from webapp.model import Activity, NoSuchRoom, Person, Room
from webapp.rooms import lessons
from webapp.rooms.rooms import Rooms
from webapp.store import workshop as store

TAG = "Workshop"


@dataclass(frozen=True)
class Workshop(Activity):
    modules: tuple[str, ...]
    lends_taulers: bool = True
    on_the_projector: tuple[int, str] | None = None  # a seat, and one of its modules


def workshop_in(room: Room) -> Workshop:
    if not isinstance(room.activity, Workshop):
        raise NoSuchRoom
    return room.activity


def adjust(room: Room, /, **settings: Any) -> Room:
    return replace(room, activity=replace(workshop_in(room), **settings))


def room_of(rooms: Rooms, person: Person) -> Room | None:
    """Return the latest room in which a person is at the workshop."""
    return next(map(rooms.get, store.rooms(rooms.db, person, TAG)), None)


def note_work(rooms: Rooms, room: Room) -> None:
    """Keep the lesson going and update the room's screens, since a pupil's work isn't in it."""
    rooms.change(room.id, lessons.note_use)


def lent_taulers(room: Room | None) -> str | None:
    """Return the source of the course's `taulers`, unless the room withholds it."""
    return lent_source() if room is None or workshop_in(room).lends_taulers else None
