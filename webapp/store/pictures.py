"""Keeps the pictures that questions name, each once, and knows who may see them.

A picture is loose until a pack that names it is saved. From then on it goes with the last
version of a pack that names it.
"""

import time
from collections.abc import Iterable

from webapp.model import Person
from webapp.store import quota
from webapp.store.database import Database

LOOSE_FOR = 24 * 3600  # seconds

# The versions that name a picture, and the rooms that ask or have asked one of them.
_NAMING = """
    WITH versions AS (SELECT pack_version FROM pack_pictures WHERE picture = ?),
    asking AS (SELECT room_id FROM activities WHERE pack_version IN versions)"""


def keep(db: Database, person: Person, pictures: Iterable[tuple[str, bytes]]) -> None:
    """Take digests with their contents, for a pack yet to be saved. The quota may refuse them."""
    if not (pictures := list(pictures)):
        return
    with db.transaction():
        for digest, content in pictures:
            db.run("INSERT OR IGNORE INTO pictures VALUES (?, ?)", digest, content)
            sql = "INSERT OR REPLACE INTO loose_pictures VALUES (?, ?, ?)"
            db.run(sql, person, digest, time.time())
        drop_unused(db)
        quota.check(db, person)


def fetch(db: Database, person: Person, digests: Iterable[str]) -> dict[str, bytes]:
    """The contents of those that are this person's own, by digest."""
    with db.lock:
        return {digest: _content(db, digest) for digest in digests if owns(db, person, digest)}


def owns(db: Database, person: Person, digest: str) -> bool:
    """Whether they have just brought it, or it is in a pack or in a room of theirs."""
    sql = f"""{_NAMING}
        SELECT 1 FROM loose_pictures WHERE picture = ? AND person = ? AND brought > ?
        UNION ALL SELECT 1 FROM packs WHERE pack_version IN versions AND person = ?
        UNION ALL SELECT 1 FROM rooms WHERE id IN asking AND host = ? AND reports_to IS NULL
        LIMIT 1"""
    return bool(db.rows(sql, digest, digest, person, time.time() - LOOSE_FOR, person, person))


def seen_by(db: Database, person: Person, digest: str, watch_key: str = "") -> bytes | None:
    """Its content, for its owner and for whoever plays at or watches a room that asks it."""
    sql = f"""{_NAMING}
        SELECT 1 FROM seats WHERE room_id IN asking AND person = ? AND playing
        UNION ALL SELECT 1 FROM rooms WHERE id IN asking AND watch = ? LIMIT 1"""
    with db.lock:
        allowed = db.rows(sql, digest, person, watch_key or None) or owns(db, person, digest)
        return _content(db, digest) if allowed else None


def attach(db: Database, person: Person, pack_version: str, digests: Iterable[str]) -> None:
    """Naming someone else's picture doesn't get a person that picture."""
    for digest in digests:
        if owns(db, person, digest):
            db.run("INSERT OR IGNORE INTO pack_pictures VALUES (?, ?)", pack_version, digest)
            db.run("DELETE FROM loose_pictures WHERE person = ? AND picture = ?", person, digest)


def loosen(db: Database, person: Person, digests: Iterable[str], since: float) -> None:
    """Keep a deleted question's pictures as if they had been brought when it was deleted."""
    for digest in digests:
        if owns(db, person, digest):
            db.run("INSERT OR IGNORE INTO loose_pictures VALUES (?, ?, ?)", person, digest, since)


def hand_over(db: Database, old: Person, new: Person) -> None:
    db.run("UPDATE OR REPLACE loose_pictures SET person = ? WHERE person = ?", new, old)


def drop_unused(db: Database) -> None:
    db.run("DELETE FROM loose_pictures WHERE brought <= ?", time.time() - LOOSE_FOR)
    db.run(
        """DELETE FROM pictures WHERE digest IN (
               SELECT digest FROM pictures
               EXCEPT SELECT picture FROM pack_pictures
               EXCEPT SELECT picture FROM loose_pictures)"""
    )


def _content(db: Database, digest: str) -> bytes:
    content: bytes = db.value("SELECT content FROM pictures WHERE digest = ?", digest)
    return content
