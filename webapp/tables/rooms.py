"""Opens a table to others, and keeps the room's settings."""

import re
import secrets
import time
import unicodedata
from dataclasses import replace
from typing import Any

from webapp.model import Mode, NoSuchTable, Person, Plan, Room, Table
from webapp.store import tables as store
from webapp.store.database import Database
from webapp.tables.rounds import new_id

# No two of these look alike, and without vowels they spell no word.
ALPHABET = "CDHJKMNPRTWXY34679"
CODE_LENGTH = 5
WATCH_LENGTH = 10  # short enough to type on a second screen


def tidy_code(typed: str) -> str:
    """
    >>> tidy_code(" cd-f h3 ")
    'CDFH3'
    """
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()


def new_room(db: Database, language: str) -> Room:
    while store.with_code(db, code := letters(CODE_LENGTH)):
        pass
    return Room(code, letters(WATCH_LENGTH), secrets.token_hex(12), language, used_at=time.time())


def lobby(host: Person, plan: Plan, choices: dict[str, str], room: Room) -> Table:
    return Table(new_id(), host, plan, room=room, choices=choices)


def share(table: Table, room: Room, mode: Mode) -> Table:
    """Let others into a game that was begun alone."""
    if table.room:
        return table
    plan, choices = replace(table.plan.for_a_room(), mode=mode), table.choices | {"way": mode}
    [game], [seat] = table.games, table.seats
    own = [side for side in game.sides.values() if side.seats]
    if len(own) == 1:  # in a room a name belongs to a seat, where the host can change it
        sides = game.sides | {own[0].key: replace(own[0], name="")}
        table = table.with_game(replace(game, sides=sides))
        table = table.with_seat(replace(seat, name=own[0].name))
    return replace(table, room=room, plan=plan, choices=choices, best=None)


def room_of(table: Table) -> Room:
    if table.room is None:
        raise NoSuchTable
    return table.room


def is_unused(table: Table) -> bool:
    """Whether nothing would be lost with the room but its plan."""
    return not (room_of(table).name or table.seats or table.games or table.round)


def adjust(table: Table, /, **settings: Any) -> Table:
    return replace(table, room=replace(room_of(table), **settings))


def set_timer(table: Table, seconds: int, now: float) -> Table:
    """Whoever is being waited for gets the whole of the new time."""
    plan = replace(table.plan, turn_seconds=seconds or None)
    return replace(
        table, plan=plan, choices=table.choices | {"timer": str(seconds)}, resumed_at=now
    )


def add_assistant(table: Table, person: Person) -> Table:
    if table.is_host(person):
        return table
    return adjust(table, assistants=(*room_of(table).assistants[-9:], person))


def hand_over(table: Table, old: Person, new: Person) -> Table:
    """A table of `old`'s becomes `new`'s."""
    seat = table.seat_of(old)
    if seat and not table.seat_of(new):
        table = table.with_seat(replace(seat, person=new))
    return replace(table, host=new)


def letters(count: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(count))
