"""Rings for each table at the time when the server has to move for it."""

import logging
import threading
import time
from collections.abc import Callable

from webapp.store.faults import Fault
from webapp.tables.hub import Listener

RETRY = 5.0  # seconds before trying again a table that couldn't be saved
GAP = 5.0  # seconds between two looks at the time, which mean that the computer was asleep


class Clock:
    def __init__(
        self, due: dict[str, float], ring: Callable[[str], None], woke: Callable[[str, float], None]
    ) -> None:
        """`woke` is told of each waiting table after a gap, and of when the gap began."""
        self._due = due
        self._ring, self._woke = ring, woke
        self._alarm = Listener()
        self._unstarted = threading.Lock()
        self._looked_at: float | None = None

    def set(self, table_id: str, when: float | None) -> None:
        if when is None:
            self._due.pop(table_id, None)
        elif when != self._due.get(table_id):
            self._due[table_id] = when
            self._alarm.wake()

    def tick(self) -> None:
        """Ring for every table that is due."""
        for table_id, when in list(self._due.items()):
            if when <= time.time() and self._due.pop(table_id, None) is not None:
                self._attempt(self._ring, table_id)

    def wake(self, since: float) -> None:
        for table_id in list(self._due):
            self._attempt(lambda waiting: self._woke(waiting, since), table_id)

    def notice_gap(self) -> None:
        if (since := self._looked_at) is not None:
            self._looked_at = time.time()
            if self._looked_at - since > GAP:
                self.wake(since)

    def start(self, stopped_at: float) -> None:
        if self._unstarted.acquire(blocking=False):
            self.wake(stopped_at)
            self._looked_at = time.time()
            threading.Thread(target=self._run, name="clock", daemon=True).start()

    def _attempt(self, action: Callable[[str], None], table_id: str) -> None:
        try:
            action(table_id)
        except Exception as error:  # one table's trouble must not stop the others' clocks
            if not isinstance(error, Fault):  # which the store has reported
                logging.getLogger(__name__).exception("Table %s couldn't move", table_id)
            self._due[table_id] = time.time() + RETRY

    def _run(self) -> None:
        while True:
            self.notice_gap()
            self.tick()
            time.sleep(0.001)  # lets requests through when moves fall due without a pause
            # A second at most, since the wall clock jumps when a laptop wakes.
            soonest = min([*self._due.values(), time.time() + 1])
            self._alarm.wait(max(0, soonest - time.time()))
