"""Says what is wrong when the disk or the database file fails."""

import sqlite3

from webapp.web.language import N_

FULL = N_("The server's disk is full, so nothing can be saved. Free some space and try again.")
LOCKED = N_(
    "Another program has locked the saved games, so nothing can be saved. Close it and try again."
)
UNWRITABLE = N_(
    "The server can't use its disk, so nothing can be saved. "
    "Check that the disk is connected, writable and not full."
)
DAMAGED = N_(
    "The file of saved games is damaged, so nothing more is written to it. "
    "Stop the server, then restore a backup or choose another folder with --data."
)
NEWER = N_(
    "These games were saved by a newer version of Serps i Joies. "
    "Update it, or choose another folder with --data."
)
TAKEN = N_(
    "Serps i Joies is already running with this data folder. "
    "Use that one, stop it, or choose another folder with --data."
)

BY_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_PROTOCOL: LOCKED,
    sqlite3.SQLITE_IOERR: UNWRITABLE,
    sqlite3.SQLITE_READONLY: UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: UNWRITABLE,
    sqlite3.SQLITE_PERM: UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}


class Fault(Exception):
    """The store can't do its job. Unlike a refusal, this is no answer to what was asked."""

    def __init__(self, message: str, place: object) -> None:
        super().__init__(message, place)
        self.message = message  # in English, for anyone
        self.place = place  # the file or folder, for the terminal alone


def message_for(error: sqlite3.Error) -> str | None:
    """None means a mistake in the program, such as bad SQL."""
    return BY_CODE.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)  # the rest is detail
