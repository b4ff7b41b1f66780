"""Opens the database, keeps its schema up to date, and runs transactions."""

import hashlib
import logging
import sqlite3
import threading
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from webapp.store import faults
from webapp.store.faults import Fault
from webapp.web import language, limits

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
LOCK_WAIT = 250  # milliseconds; under gevent, every screen waits while SQLite does
CHECKED_WHOLE = 64 * 2**20  # bytes; reading all of a larger file would hold up the start
REWRITTEN = 16 * 2**20  # bytes a minute that may be written afresh while people are playing


class Quota(NamedTuple):
    """The megabytes that guests may store."""

    each: int = limits.DEFAULTS["GUEST_MB_EACH"]
    in_all: int = limits.DEFAULTS["GUEST_MB"]


class Snapshot:
    """The database as it was at one moment, on a connection of its own, so no move waits for it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def rows(self, sql: str, *values: object) -> list[Any]:
        return self._connection.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        return next((row[0] for row in self.rows(sql, *values)), None)


class Database:
    """One connection, which threads take in turn. Nothing may yield while it is held.

    Any other connection only reads. Before SQLite 3.51.3, a checkpoint on one connection during a
    write on another can damage the file (its "WAL-reset bug").
    """

    def __init__(self, path: Path, quota: Quota | None = None) -> None:
        self.lock = threading.RLock()
        self.quota = quota or Quota()
        self.owes_scrub = True  # until one finds that the last run left nothing to do
        self._rewritten = limits.MinuteCounts()
        self._path = path
        self._trouble: str | None = None  # the latest fault, until something is saved again
        try:
            self._connection = _open(path, _version(path))
        except sqlite3.Error as error:
            raise Fault(faults.message_for(error) or faults.DAMAGED, path) from error

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self.lock:
            try:
                return self._connection.execute(sql, values).fetchall()
            except sqlite3.Error as error:
                self._fail(error)

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        rows = self.rows(sql, *values)
        return rows[0][0] if rows else None

    def run(self, sql: str, *values: object) -> int:
        """Carry out a change, and say how many rows it touched."""
        with self.lock:
            if self._trouble == faults.DAMAGED:  # writing could spoil what can still be rescued
                raise Fault(faults.DAMAGED, self._path)
            try:
                touched = self._connection.execute(sql, values).rowcount
            except sqlite3.Error as error:
                self._fail(error)
            if self._trouble and not self._connection.in_transaction:
                self._note(None)
            return touched

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.lock:
            self.run("BEGIN IMMEDIATE")
            try:
                yield
                self.run("COMMIT")
            except BaseException:
                self._connection.rollback()
                raise

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        """For slow work, in its own thread."""
        try:
            with closing(_reader(self._path)) as connection:
                connection.execute("BEGIN")
                yield Snapshot(connection)
        except sqlite3.Error as error:
            if message := faults.message_for(error):
                raise Fault(message, self._path) from error
            raise

    def scrub(self, at_leisure: bool = False) -> None:
        """Take what has been deleted out of the file's bytes, or else go on owing that.

        `secure_delete` wipes a row where it is now. But SQLite moves rows as pages fill and empty,
        and leaves old copies in their unused space, which only VACUUM removes. Every move waits
        for that, so a large file is left until it can be done at leisure.
        """
        if self._trouble == faults.DAMAGED:
            return
        self.owes_scrub = True
        with self.lock, suppress(Fault):  # the deletion is saved, and must be reported as done
            owed = bool(self.rows("SELECT 1 FROM rewrite_owed"))
            if owed and (at_leisure or self._may_rewrite()):
                self.run("VACUUM")
                self.run("DELETE FROM rewrite_owed")
                owed = False
            self.owes_scrub = not self._empty_the_log() or owed

    def _may_rewrite(self) -> bool:
        size = self.value("PRAGMA page_count") * self.value("PRAGMA page_size")
        lately = self._rewritten.now()
        if lately["bytes"] + size > REWRITTEN:
            return False
        lately["bytes"] += size
        return True

    def _empty_the_log(self) -> bool:
        """It holds pages as they were before. False if a snapshot is in the way."""
        self.value("PRAGMA busy_timeout = 0")
        try:
            return not self.value("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self._note(self._trouble)

    @property
    def changes(self) -> int:
        return self._connection.total_changes

    def close(self) -> None:
        with self.lock:
            if self._trouble == faults.DAMAGED:
                # The last connection to close copies the log into the file, unless it can't write.
                with suppress(sqlite3.Error), closing(_reader(self._path)) as last:
                    with suppress(sqlite3.Error):
                        last.execute("PRAGMA user_version")
                    self._connection.close()
            self._connection.close()

    def _fail(self, error: sqlite3.Error) -> NoReturn:
        message = faults.message_for(error)
        if message is None:
            raise error
        if self._trouble not in (message, faults.DAMAGED):
            self._note(message)
            with language.speaking(language.of_terminal()):
                logging.getLogger(__name__).error("%s: %s", self._path, language._(message))
        raise Fault(message, self._path) from error

    def _note(self, trouble: str | None) -> None:
        """A lock is waited for once. Waiting at every move would freeze the whole school."""
        self._trouble = trouble
        with suppress(sqlite3.Error):
            self._connection.execute(f"PRAGMA busy_timeout = {0 if trouble else LOCK_WAIT}")


Readable = Database | Snapshot


def digest(text: str) -> str:
    """Return the key that a text is stored under, so that it is stored once."""
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _first_step(stored: bytes | str) -> str:
    """Return the JSON of a game's step 0, which the first format didn't compress."""
    return stored if isinstance(stored, str) else zlib.decompress(stored).decode()


def _reader(path: Path) -> sqlite3.Connection:
    # Not `as_uri()` alone, which gives a Windows network path a host that SQLite refuses.
    location = path.absolute().as_uri().removeprefix("file://")
    slashes = "" if location.startswith("/") else "//"
    return sqlite3.connect(f"file://{slashes}{location}?mode=ro", timeout=1, uri=True)


def _version(path: Path) -> int:
    """Return the version of the file's schema, if this program may write to it."""
    if not path.exists():
        return 0
    has_log = path.with_name(f"{path.name}-wal").exists()  # which a writer would copy in
    with closing(_reader(path) if has_log else sqlite3.connect(path, timeout=1)) as file:
        version: int = file.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise Fault(faults.NEWER, path)
        foreign = version < 1 and file.execute("SELECT 1 FROM sqlite_master").fetchall()
        scope = "1" if path.stat().st_size <= CHECKED_WHOLE else "seats"
        if foreign or file.execute(f"PRAGMA quick_check({scope})").fetchall() != [("ok",)]:
            raise Fault(faults.DAMAGED, path)
    return version


def _open(path: Path, version: int) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=LOCK_WAIT / 1000, isolation_level=None, check_same_thread=False
    )
    try:
        # A killed process loses nothing. A power cut may lose the last moves, never the file.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA secure_delete = ON")  # a deleted name leaves the file too
        connection.executescript("BEGIN IMMEDIATE; ROLLBACK")  # a lock is best found out now
        connection.create_function("digest", 1, digest)  # these two are for the migrations
        connection.create_function("first_step", 1, _first_step)
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            sql = script.read_text(encoding="utf-8")
            connection.executescript(f"BEGIN; {sql}; PRAGMA user_version = {number}; COMMIT")
    except sqlite3.Error:
        connection.close()
        raise
    return connection
