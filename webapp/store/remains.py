"""Clears away the games of deleted rooms, a little at a time, since a term's take seconds.

Until then they belong to a row of `rooms` that is no room: it has no activity, so it can't be
loaded, and no seats, keys or names. Being in the file, it outlasts a kill.
"""

import secrets
import time

from webapp.store.database import Database

NOBODY = "deleted"  # the host of such a row
STEPS = 200  # that one piece deletes, in a millisecond or two


def set_aside(db: Database, room_id: str) -> None:
    """Take the bulk of a room away from it, inside the transaction that deletes the room."""
    heap = secrets.token_hex(8)
    db.run(
        """INSERT INTO rooms (id, host, details, version, over, touched)
           VALUES (?, ?, '{}', 0, 1, ?)""",
        *(heap, NOBODY, time.time()),
    )
    db.run("UPDATE answer_records SET room_id = ? WHERE room_id = ?", heap, room_id)
    db.run(
        """UPDATE games SET room_id = ?1, setup = '', sides = '', pack_version = NULL
           WHERE room_id IN (SELECT id FROM rooms WHERE id = ?2 OR reports_to = ?2)""",
        *(heap, room_id),
    )


def clear_a_piece(db: Database) -> bool:
    """Delete a little of what has been set aside. Return False if there was nothing."""
    if not (heap := db.value("SELECT id FROM rooms WHERE host = ?", NOBODY)):
        return False
    if game_id := db.value("SELECT id FROM games WHERE room_id = ? LIMIT 1", heap):
        some = "SELECT rowid FROM steps WHERE game_id = ? LIMIT ?"
        if db.run(f"DELETE FROM steps WHERE rowid IN ({some})", game_id, STEPS) < STEPS:
            db.run("DELETE FROM games WHERE id = ?", game_id)
    elif record := db.value("SELECT rowid FROM answer_records WHERE room_id = ? LIMIT 1", heap):
        db.run("DELETE FROM answer_records WHERE rowid = ?", record)
    else:
        db.run("DELETE FROM rooms WHERE id = ?", heap)  # after which a rewrite is owed
    return True
