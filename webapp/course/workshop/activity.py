"""The activity of a room that writes exercises. Code belongs to a person, and outlives the room."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from webapp.model import Activity, NoSuchRoom, Person, Room
from webapp.rooms import lessons
from webapp.rooms.rooms import Rooms
from webapp.store import workshop as store

TAG = "Workshop"


@dataclass(frozen=True)
class Workshop(Activity):
    modules: tuple[str, ...]  # the keys of its exercises
    lends_taulers: bool = True  # where that gives no exercise away
    on_the_projector: tuple[int, str] | None = None  # a seat, and one of its modules
    lent_by_hand: bool = False  # in Controls, whether or not that gives the exercise away

    @property
    def withholds_taulers(self) -> bool:
        is_set = bool(taulers_among(self.modules))
        return not self.lent_by_hand and (is_set or not self.lends_taulers)


def taulers_among(keys: Iterable[str]) -> set[str]:
    """Find the exercises that are `taulers`. A teacher's has a hyphen and some digits after it."""
    return {key for key in keys if key.partition("-")[0] == "taulers"}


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
