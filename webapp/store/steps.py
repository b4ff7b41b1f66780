"""Keeps each game's steps as compressed JSON.

A step is much like the one before it. So steps go in runs, and zlib is given a run's first step
as its dictionary for the rest: it then writes little more than what has changed.
"""

import zlib
from collections.abc import Iterator

from webapp.store.database import Database, Readable

RUN = 16  # steps; this is part of the format
LAST = 2**62


def add(db: Database, game_id: str, number: int, text: str) -> int:
    """Store a game's next step, and say how many bytes it takes."""
    first = number - number % RUN
    packer = zlib.compressobj(zdict=b"".join(read(db, game_id, first, first)))
    packed = packer.compress(text.encode()) + packer.flush()
    db.run("INSERT INTO steps VALUES (?, ?, ?)", game_id, number, packed)
    return len(packed)


def read(db: Readable, game_id: str, first: int = 0, last: int = LAST) -> Iterator[bytes]:
    """The JSON of each step from `first` to `last`."""
    rows = db.rows(
        """SELECT number, step FROM steps WHERE game_id = ? AND number BETWEEN ? AND ?
           ORDER BY number""",
        game_id,
        first - first % RUN,
        last,
    )
    first_of_run = b""
    for number, stored in rows:
        if number % RUN == 0:
            first_of_run = _unpack(stored, b"")
        if number >= first:
            yield _unpack(stored, first_of_run) if number % RUN else first_of_run


def latest(db: Readable, game_id: str, count: int, up_to: int = LAST) -> Iterator[bytes]:
    sql = "SELECT max(number) FROM steps WHERE game_id = ? AND number <= ?"
    [(last,)] = db.rows(sql, game_id, up_to)
    return read(db, game_id, max(0, last - count + 1), last)


def _unpack(stored: bytes | str, dictionary: bytes) -> bytes:
    if isinstance(stored, str):  # as the first formats wrote it
        return stored.encode()
    return zlib.decompressobj(zdict=dictionary).decompress(stored)
