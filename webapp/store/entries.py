"""Keeps the bots of a tournament's heats: each one's choices, and the latest heat's code."""

import json
import zlib
from collections.abc import Mapping

from webapp.model import Room
from webapp.store import quota
from webapp.store.database import Database, Readable

Sources = dict[str, str]  # by module


def add(db: Database, room: Room, heat: str, entries: Mapping[int, Sources]) -> None:
    with db.transaction():
        for entrant, modules in entries.items():
            packed = zlib.compress(json.dumps(modules).encode())
            db.run("INSERT INTO entries VALUES (?, ?, ?, ?, NULL)", room.id, heat, entrant, packed)
        quota.check(db, room.host)


def sources(db: Readable, room_id: str, heat: str, entrant: int) -> Sources:
    sql = "SELECT sources FROM entries WHERE room_id = ? AND heat = ? AND entrant = ?"
    packed = db.value(sql, room_id, heat, entrant)
    return json.loads(zlib.decompress(packed)) if packed else {}


def save_record(db: Database, room_id: str, heat: str, entrant: int, record: bytes) -> None:
    db.run(
        """INSERT INTO entries SELECT id, ?, ?, NULL, ? FROM rooms WHERE id = ?
           ON CONFLICT DO UPDATE SET record = excluded.record""",
        *(heat, entrant, record, room_id),
    )


def records(db: Readable, room_id: str, heat: str) -> dict[int, bytes]:
    sql = "SELECT entrant, record FROM entries WHERE room_id = ? AND heat = ? AND record NOT NULL"
    return dict(db.rows(sql, room_id, heat))


def drop_sources(db: Database, room_id: str, but: str) -> None:
    """Delete the code of a room's other heats."""
    db.run("UPDATE entries SET sources = NULL WHERE room_id = ? AND heat != ?", room_id, but)


def activities(db: Readable, room_id: str, tag: str) -> list[str]:
    """List all that a room has done which is stored under a tag, as JSON, the oldest first."""
    rows = db.rows(
        """SELECT activity FROM activities
           WHERE room_id = ? AND json_extract(activity, '$.type') = ? ORDER BY number""",
        *(room_id, tag),
    )
    return [activity for (activity,) in rows]
