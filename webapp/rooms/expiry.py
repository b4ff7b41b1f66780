"""Deletes old rooms, and whatever else holds pupils' names, when `--keep-days` asks for it."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

from webapp.rooms.rooms import Rooms
from webapp.store import ages
from webapp.store.database import Database
from webapp.store.faults import Fault

DAY = 24 * 3600
BETWEEN_SWEEPS = 3600  # seconds; a laptop that sleeps at night would take days to count a day

Expire = Callable[[Database, float], None]
"""Deletes the things of a feature that haven't been touched since a time."""


def start(rooms: Rooms, days: int, *others: Expire) -> None:
    def keep_sweeping() -> None:
        while True:
            time.sleep(BETWEEN_SWEEPS)
            sweep(rooms, days, *others)

    sweep(rooms, days, *others)
    threading.Thread(target=keep_sweeping, name="expiry", daemon=True).start()


def sweep(rooms: Rooms, days: int, *others: Expire) -> None:
    limit = time.time() - days * DAY
    with suppress(Fault):  # the store has reported it, and the next sweep tries again
        for expire in others:
            expire(rooms.db, limit)
        while room_id := ages.one_untouched_since(rooms.db, limit):
            rooms.delete(room_id)
            time.sleep(0.001)  # lets moves through
