"""Deletes old tables and marks, with their names, when `--keep-days` asks for it."""

import threading
import time
from contextlib import suppress

from webapp.store import ages, markings
from webapp.store.faults import Fault
from webapp.tables.tables import Tables

DAY = 24 * 3600
BETWEEN_SWEEPS = 3600  # seconds; a laptop that sleeps at night would take days to count a day


def start(tables: Tables, days: int) -> None:
    def keep_sweeping() -> None:
        while True:
            time.sleep(BETWEEN_SWEEPS)
            sweep(tables, days)

    sweep(tables, days)
    threading.Thread(target=keep_sweeping, name="expiry", daemon=True).start()


def sweep(tables: Tables, days: int) -> None:
    with suppress(Fault):  # the store has reported it, and the next sweep tries again
        markings.delete_untouched_since(tables.db, time.time() - days * DAY)
        while table_id := ages.one_untouched_since(tables.db, time.time() - days * DAY):
            tables.delete(table_id)
            time.sleep(0.001)  # lets moves through
