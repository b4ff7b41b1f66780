"""Deletes old tables, with their games and names, when `--keep-days` asks for it."""

import threading
import time
from contextlib import suppress

from webapp.store import ages
from webapp.store.faults import Fault
from webapp.tables.hall import Hall

DAY = 24 * 3600
BETWEEN_SWEEPS = 3600  # seconds; a laptop that sleeps at night would take days to count a day


def start(hall: Hall, days: int) -> None:
    def keep_sweeping() -> None:
        while True:
            time.sleep(BETWEEN_SWEEPS)
            sweep(hall, days)

    sweep(hall, days)
    threading.Thread(target=keep_sweeping, name="keeping", daemon=True).start()


def sweep(hall: Hall, days: int) -> None:
    with suppress(Fault):  # the store has reported it, and the next sweep tries again
        while table_id := ages.one_untouched_since(hall.db, time.time() - days * DAY):
            hall.delete(table_id)
            time.sleep(0.001)  # lets moves through
