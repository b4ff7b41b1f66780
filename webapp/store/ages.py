"""Finds rooms by how long ago they last changed."""

from webapp.store.database import Database


def one_untouched_since(db: Database, when: float) -> str | None:
    """Find a room to delete. One that reports to another counts as its use, and goes with it."""
    found: str | None = db.value(
        """SELECT id FROM rooms AS old WHERE touched < ? AND reports_to IS NULL
           AND NOT EXISTS (SELECT 1 FROM rooms WHERE reports_to = old.id AND touched >= ?)
           LIMIT 1""",
        when,
        when,
    )
    return found


def shared_since(db: Database, when: float) -> list[str]:
    """List the shared rooms that have changed since a time, and have no finished round on show."""
    sql = "SELECT id FROM rooms WHERE code IS NOT NULL AND NOT over AND touched >= ?"
    return [room_id for (room_id,) in db.rows(sql, when)]


def unfinished_since(db: Database, when: float) -> set[str]:
    rows = db.rows("SELECT id FROM rooms WHERE NOT over AND touched >= ?", when)
    return {room_id for (room_id,) in rows}


def last_change(db: Database) -> float:
    """Return the last sign of life of the server that ran before this one."""
    return float(db.value("SELECT max(touched) FROM rooms") or 0)


def touched(db: Database, room_id: str) -> float:
    return float(db.value("SELECT touched FROM rooms WHERE id = ?", room_id) or 0)
