"""Opens the database, keeps its schema up to date, and runs transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from core.game import Refused

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
LOCK_WAIT = 0.25  # seconds; under gevent, every screen waits while SQLite does


class Database:
    """One connection, which threads take in turn. Nothing may yield while it is held."""

    def __init__(self, path: Path) -> None:
        self.lock = threading.RLock()
        try:
            self._connection = sqlite3.connect(
                path, timeout=LOCK_WAIT, isolation_level=None, check_same_thread=False
            )
            self._prepare()
        except sqlite3.Error as error:
            raise Refused("Can't open %(path)s: %(why)s.", path=path, why=error) from error

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self.lock:
            return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def run(self, sql: str, *values: object) -> int:
        """Carry out a change, and say how many rows it touched."""
        with self.lock:
            return self._connection.execute(sql, values).rowcount

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.lock, self._connection:
            self._connection.execute("BEGIN IMMEDIATE")
            yield

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds whatever was just deleted."""
        self.run("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self.lock:
            self._connection.close()

    def _prepare(self) -> None:
        version = self.value("PRAGMA user_version")
        # A killed process loses nothing. A power cut may lose the last moves, never the file.
        self.run("PRAGMA journal_mode = WAL")
        self.run("PRAGMA synchronous = NORMAL")
        self.run("PRAGMA foreign_keys = ON")
        self.run("PRAGMA secure_delete = ON")  # a deleted name leaves the file too
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            sql = script.read_text(encoding="utf-8")
            self._connection.executescript(f"BEGIN; {sql}; PRAGMA user_version = {number}; COMMIT")
