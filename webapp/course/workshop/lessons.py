"""A room that writes exercises, and what it lets its pupils use."""

from dataclasses import dataclass, replace
from typing import Any, NoReturn

from core.chance import Chance
from core.game import Refused, Setup, State
from core.turns import Turns
from webapp.course.lent import lent_source
from webapp.model import NoSuchTable, Person, Table
from webapp.store import workshop as store
from webapp.tables import classes
from webapp.tables.tables import Tables

TAG = "Lesson"


@dataclass(frozen=True)
class Lesson(Setup[State]):
    modules: tuple[str, ...]
    lends_taulers: bool = True
    on_the_wall: tuple[int, str] | None = None  # a seat, and one of its modules

    def start(self, turns: Turns, chance: Chance) -> NoReturn:
        raise Refused("That wasn't understood, so nothing has changed. Please try again.")


def lesson_at(table: Table) -> Lesson:
    if not isinstance(table.plan.setup, Lesson):
        raise NoSuchTable
    return table.plan.setup


def adjust(table: Table, /, **settings: Any) -> Table:
    return replace(table, plan=replace(table.plan, setup=replace(lesson_at(table), **settings)))


def room_of(tables: Tables, person: Person) -> Table | None:
    """The latest lesson that a person is in."""
    return next(map(tables.get, store.rooms(tables.db, person, TAG)), None)


def refresh(tables: Tables, room: Table) -> None:
    """A pupil's work isn't part of the table, so its screens have to be told of a change."""
    tables.change(room.id, classes.note_use)


def lent_taulers(room: Table | None) -> str | None:
    """The source of the course's `taulers`, unless the room withholds it."""
    return lent_source() if room is None or lesson_at(room).lends_taulers else None
