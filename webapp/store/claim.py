"""Keeps a second server out of a data folder, since each would play from its own memory."""

import sqlite3
from functools import cache
from pathlib import Path

from webapp.store import faults


@cache  # keeps the connection, and so the lock, for as long as the process lives
def claim(folder: Path) -> sqlite3.Connection:
    """SQLite's lock works on every system, and goes with the process however that ends."""
    connection = None
    try:
        connection = sqlite3.connect(folder / "server.lock", timeout=0.25, isolation_level=None)
        connection.execute("PRAGMA journal_mode = OFF")  # so the file stays empty, and alone
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if connection:
            connection.close()
        taken = faults.message_for(error) == faults.LOCKED
        raise faults.Fault(faults.TAKEN if taken else faults.UNWRITABLE, folder) from error
    return connection
