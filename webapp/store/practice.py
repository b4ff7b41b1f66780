"""Keeps a room's practice links, and knows which rooms were begun from each."""

from typing import NamedTuple

from webapp.model import Person
from webapp.store.database import Database, Readable


class Link(NamedTuple):
    code: str
    room_id: str
    pack: str
    name: str
    made: float
    is_open: bool = True


class Practice(NamedTuple):
    id: str  # of the pupil's own room
    seat: int  # in the link's room


def add_link(db: Database, link: Link) -> None:
    """Add a link, or open again the one that the room has for that pack."""
    sql = """INSERT INTO practice_links VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT (room_id, pack) DO UPDATE SET is_open = 1, name = excluded.name"""
    db.run(sql, *link)


def close_link(db: Database, room_id: str, pack: str) -> None:
    db.run("UPDATE practice_links SET is_open = 0 WHERE room_id = ? AND pack = ?", room_id, pack)


def links_of(db: Readable, room_id: str) -> list[Link]:
    return _links(db, "room_id = ?", room_id)


def links_to(db: Readable, host: Person, pack: str) -> list[Link]:
    return _links(db, "pack = ? AND room_id IN (SELECT id FROM rooms WHERE host = ?)", pack, host)


def with_code(db: Readable, code: str) -> Link | None:
    return next(iter(_links(db, "code = ?", code)), None)


def link_behind(db: Readable, practice_id: str) -> Link | None:
    found = _links(db, "code = (SELECT code FROM practices WHERE practice_id = ?)", practice_id)
    return next(iter(found), None)


def add(db: Database, link: Link, practice: Practice) -> None:
    db.run("INSERT INTO practices VALUES (?, ?, ?)", practice.id, link.code, practice.seat)


def begun_from(db: Readable, link: Link) -> list[Practice]:
    """List the practices that were begun from a link, the oldest first."""
    sql = "SELECT practice_id, seat FROM practices WHERE code = ? ORDER BY rowid"
    return [Practice(*row) for row in db.rows(sql, link.code)]


def latest(db: Readable, link: Link, person: Person) -> str | None:
    """Return the id of the last practice that a person began from a link."""
    sql = """SELECT id FROM practices JOIN rooms ON id = practice_id
             WHERE practices.code = ? AND host = ? ORDER BY practices.rowid DESC LIMIT 1"""
    return next((room_id for (room_id,) in db.rows(sql, link.code, person)), None)


def _links(db: Readable, condition: str, *values: object) -> list[Link]:
    """List the links that meet a condition, the latest first."""
    rows = db.rows(f"SELECT * FROM practice_links WHERE {condition} ORDER BY rowid DESC", *values)
    return [Link(*row) for row in rows]
