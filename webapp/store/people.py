"""Finds a person's seats, whichever rooms they are in, and remembers who became whom."""

from typing import NamedTuple

from webapp.model import Person, Seat
from webapp.store.codec import codec
from webapp.store.database import Database


class Seated(NamedTuple):
    room_id: str
    host: Person
    seat: Seat
    dismissed_at: float = 0  # when the host last ended a lesson there


def seats_of(db: Database, person: Person) -> list[Seated]:
    """List a person's seats in shared rooms, the latest first."""
    return _seated(db, "person = ?", person)


def with_a_pin(db: Database, host: Person) -> list[Seated]:
    """List the seats that have a PIN in all of a host's rooms, the latest first."""
    return [each for each in _seated(db, "host = ? AND playing", host) if each.seat.pin]


def sits_with(db: Database, person: Person, host: Person) -> bool:
    """Whether a person has, or has had, a seat in any of a host's rooms."""
    sql = "SELECT 1 FROM seats JOIN rooms ON id = room_id WHERE person = ? AND host = ? LIMIT 1"
    return bool(db.rows(sql, person, host))


def hosts_anyone(db: Database, person: Person) -> bool:
    """Whether a person runs a class, or a room that anyone has joined, as its host or assistant."""
    sql = """SELECT 1 FROM rooms WHERE code IS NOT NULL AND instr(details, ?)
             AND (json_extract(details, '$.name') != ''
                  OR EXISTS (SELECT 1 FROM seats WHERE room_id = id AND person != host)) LIMIT 1"""
    return bool(db.rows(sql, f'"{person}"'))


def note_merge(db: Database, old: Person, new: Person) -> None:
    with db.transaction():
        db.run("UPDATE merges SET new = ? WHERE new = ?", new, old)
        db.run("REPLACE INTO merges VALUES (?, ?)", old, new)


def merged_into(db: Database, person: Person) -> Person:
    """Return who a person is now: the one that they were merged into, or else themselves."""
    return db.value("SELECT new FROM merges WHERE old = ?", person) or person


def _seated(db: Database, condition: str, person: Person) -> list[Seated]:
    rows = db.rows(
        f"""SELECT id, host, seat, coalesce(json_extract(details, '$.dismissed_at'), 0)
            FROM seats JOIN rooms ON id = room_id
            WHERE {condition} AND code IS NOT NULL ORDER BY touched DESC""",
        person,
    )
    return [Seated(room_id, host, codec.load(seat, Seat), at) for room_id, host, seat, at in rows]
