"""Keeps each round's answers once they have been read, as reading a term's steps takes seconds."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from webapp.store.database import Database, Snapshot
from webapp.store.faults import Fault


class Reading(NamedTuple):
    room_id: str
    round: int
    steps: int  # which are only ever added to, so their count tells whether it is up to date
    record: str | None  # JSON


def look_up(db: Snapshot, room_id: str, number: int) -> Reading:
    """Find a round's reading. It has no record if steps have been made since one was kept."""
    [(steps,)] = db.rows(
        """SELECT sum((SELECT max(number) + 1 FROM steps WHERE game_id = games.id))
           FROM games WHERE room_id = ? AND round = ?""",
        *(room_id, number),
    )
    sql = "SELECT record FROM answer_records WHERE room_id = ? AND round = ? AND steps = ?"
    found = db.rows(sql, room_id, number, steps)
    return Reading(room_id, number, steps, found[0][0] if found else None)


def any_before(db: Database, room_id: str, number: int) -> bool:
    """Whether any of a room's rounds before that one had questions."""
    sql = """SELECT 1 FROM activities WHERE room_id = ? AND number < ?
             AND json_type(activity, '$.plan.setup.deck') IS NOT NULL LIMIT 1"""
    return bool(db.rows(sql, room_id, number))


def keep(db: Database, readings: Iterable[Reading]) -> None:
    """Store readings if it can: a report opens on a full disk too, or as its room is deleted."""
    sql = "REPLACE INTO answer_records SELECT id, ?, ?, ? FROM rooms WHERE id = ?"
    with suppress(Fault):
        for room_id, *values in readings:
            db.run(sql, *values, room_id)
