"""Finds tables by how long ago they last changed."""

from webapp.store.database import Database


def one_untouched_since(db: Database, when: float) -> str | None:
    """Practice counts as use of its room, and goes only with it."""
    found: str | None = db.value(
        """SELECT id FROM tables WHERE touched < ?
           AND id NOT IN (SELECT table_id FROM practices)
           AND id NOT IN (SELECT room_id FROM practice_links JOIN practices USING (code)
                          JOIN tables ON id = table_id WHERE touched >= ?)
           LIMIT 1""",
        when,
        when,
    )
    return found


def unfinished_since(db: Database, when: float) -> set[str]:
    rows = db.rows("SELECT id FROM tables WHERE NOT over AND touched >= ?", when)
    return {table_id for (table_id,) in rows}


def last_change(db: Database) -> float:
    """The last sign of life of the server that ran before this one."""
    return float(db.value("SELECT max(touched) FROM tables") or 0)


def touched(db: Database, table_id: str) -> float:
    return float(db.value("SELECT touched FROM tables WHERE id = ?", table_id) or 0)
