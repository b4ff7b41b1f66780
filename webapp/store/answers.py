"""Keeps each round's answers once they have been read, as reading a term's steps takes seconds."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from webapp.store.database import Database, Snapshot
from webapp.store.faults import Fault


class Reading(NamedTuple):
    table_id: str
    round: int
    steps: int  # which are only ever added to, so their count tells whether it is up to date
    record: str | None  # JSON


def look_up(db: Snapshot, table_id: str, number: int) -> Reading:
    """Without a record, if none has been kept of all the steps that there are now."""
    [(steps,)] = db.rows(
        """SELECT sum((SELECT max(number) + 1 FROM steps WHERE game_id = games.id))
           FROM games WHERE table_id = ? AND round = ?""",
        *(table_id, number),
    )
    sql = "SELECT record FROM answer_records WHERE table_id = ? AND round = ? AND steps = ?"
    found = db.rows(sql, table_id, number, steps)
    return Reading(table_id, number, steps, found[0][0] if found else None)


def keep(db: Database, readings: Iterable[Reading]) -> None:
    """A report opens on a full disk too, and its table may have been deleted meanwhile."""
    sql = "REPLACE INTO answer_records SELECT id, ?, ?, ? FROM tables WHERE id = ?"
    with suppress(Fault):
        for table_id, *values in readings:
            db.run(sql, *values, table_id)
