"""Keeps a room's practice links, and knows which tables were begun from each."""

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
    table_id: str
    seat: int  # in the room


def add_link(db: Database, link: Link) -> None:
    """A room has one for each pack. Asking for it again opens it, if it was closed."""
    sql = """INSERT INTO practice_links VALUES (?, ?, ?, ?, ?, ?)
             ON CONFLICT (room_id, pack) DO UPDATE SET is_open = 1, name = excluded.name"""
    db.run(sql, *link)


def close_link(db: Database, room_id: str, pack: str) -> None:
    db.run("UPDATE practice_links SET is_open = 0 WHERE room_id = ? AND pack = ?", room_id, pack)


def links_of(db: Readable, room_id: str) -> list[Link]:
    return _links(db, "room_id = ?", room_id)


def links_to(db: Readable, host: Person, pack: str) -> list[Link]:
    return _links(db, "pack = ? AND room_id IN (SELECT id FROM tables WHERE host = ?)", pack, host)


def with_code(db: Readable, code: str) -> Link | None:
    return next(iter(_links(db, "code = ?", code)), None)


def link_behind(db: Readable, table_id: str) -> Link | None:
    found = _links(db, "code = (SELECT code FROM practices WHERE table_id = ?)", table_id)
    return next(iter(found), None)


def add(db: Database, link: Link, practice: Practice) -> None:
    db.run("INSERT INTO practices VALUES (?, ?, ?)", practice.table_id, link.code, practice.seat)


def begun_from(db: Readable, link: Link) -> list[Practice]:
    """The oldest first."""
    sql = "SELECT table_id, seat FROM practices WHERE code = ? ORDER BY rowid"
    return [Practice(*row) for row in db.rows(sql, link.code)]


def tables_of(db: Readable, room_id: str) -> list[str]:
    return [each.table_id for link in links_of(db, room_id) for each in begun_from(db, link)]


def latest(db: Readable, link: Link, person: Person) -> str | None:
    """The id of the last table that a person began from it."""
    sql = """SELECT table_id FROM practices JOIN seats USING (table_id)
             WHERE code = ? AND person = ? ORDER BY practices.rowid DESC LIMIT 1"""
    return next((table_id for (table_id,) in db.rows(sql, link.code, person)), None)


def _links(db: Readable, condition: str, *values: object) -> list[Link]:
    """The latest first."""
    rows = db.rows(f"SELECT * FROM practice_links WHERE {condition} ORDER BY rowid DESC", *values)
    return [Link(*row) for row in rows]
