"""Rings for each room at the time when the server has to move for it."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from webapp.rooms.hub import Listener
from webapp.store.faults import Fault

RETRY = 5.0  # seconds before trying again a room that couldn't be saved
GAP = 5.0  # seconds between two looks at the time, which mean that the computer was asleep


class Alarm:
    def __init__(
        self,
        due: dict[str, float],
        ring: Callable[[str], None],
        in_use: Callable[[float], list[str]],
        woke: Callable[[str, float], None],
    ) -> None:
        """After a gap, `woke` is called for each room that was due or `in_use` when it began."""
        self._due = due
        self._ring, self._in_use, self._woke = ring, in_use, woke
        self._news = Listener()
        self._unstarted = threading.Lock()
        self._looked_at: float | None = None

    def set(self, room_id: str, when: float | None) -> None:
        if when is None:
            self._due.pop(room_id, None)
        elif when != self._due.get(room_id):
            self._due[room_id] = when
            self._news.wake()

    def tick(self) -> None:
        """Ring for every room that is due."""
        for room_id, when in list(self._due.items()):
            if when <= time.time() and self._due.pop(room_id, None) is not None:
                self._attempt(self._ring, room_id)

    def wake(self, since: float) -> None:
        room_ids = set(self._due)
        with suppress(Fault):  # which the store has reported
            room_ids.update(self._in_use(since))
        for room_id in room_ids:
            self._attempt(lambda waiting: self._woke(waiting, since), room_id)

    def notice_gap(self) -> None:
        if (since := self._looked_at) is not None:
            self._looked_at = time.time()
            if self._looked_at - since > GAP:
                self.wake(since)

    def start(self, stopped_at: float) -> None:
        if self._unstarted.acquire(blocking=False):
            self.wake(stopped_at)
            self._looked_at = time.time()
            threading.Thread(target=self._run, name="alarm", daemon=True).start()

    def _attempt(self, action: Callable[[str], None], room_id: str) -> None:
        try:
            action(room_id)
        except Exception as error:  # one room's trouble must not stop the others' clocks
            if not isinstance(error, Fault):  # which the store has reported
                logging.getLogger(__name__).exception("Room %s couldn't move", room_id)
            self._due[room_id] = time.time() + RETRY

    def _run(self) -> None:
        while True:
            self.notice_gap()
            self.tick()
            time.sleep(0.001)  # lets requests through when moves fall due without a pause
            # A second at most, since the wall clock jumps when a laptop wakes.
            soonest = min([*self._due.values(), time.time() + 1])
            self._news.wait(max(0, soonest - time.time()))
