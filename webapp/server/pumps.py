"""Sends a table's updates to all its screens in one loop, and never waits for any of them.

A greenlet for each screen would be simpler, but costs about 35 KB and a wake-up at every move.
"""

import gc
import logging
import socket
import time
from collections.abc import Callable
from dataclasses import dataclass

import gevent

from webapp.screens.stream import HEARTBEAT, PULSE, Feed
from webapp.tables.hub import Hub

BATCH = 12  # screens drawn before any is sent to: a send lets other programs cut in
RETRY = 0.05  # seconds before offering a slow screen the rest of its event


@dataclass(eq=False)
class Outlet:
    sock: socket.socket  # which doesn't block
    feed: Feed
    on_close: Callable[[], None]
    unsent: bytes = b""
    stalled_since: float | None = None

    def fill(self, idle: bytes) -> None:
        """A screen gets no news until it has taken the last, and then skips to the newest."""
        try:
            if not self.unsent and not self.feed.ended and (event := self.feed.news() or idle):
                self.unsent = b"%x\r\n%b\r\n" % (len(event), event)  # a chunk, in HTTP's terms
        except Exception:  # one screen's trouble must not stop the others' updates
            logging.getLogger(__name__).exception("A screen couldn't be drawn")
            self.feed.ended = True

    def flush(self, patience: float) -> bool:
        """Send what the connection will take, and say whether the screen is still there."""
        try:
            if self.unsent:
                self.unsent, self.stalled_since = self.unsent[self.sock.send(self.unsent) :], None
        except BlockingIOError:
            self.stalled_since = self.stalled_since or time.monotonic()
            return time.monotonic() - self.stalled_since < patience and not self.feed.ended
        except OSError:
            return False
        return not self.feed.ended


class Pumps:
    def __init__(self, hub: Hub, patience: float) -> None:
        self._hub, self._patience = hub, patience
        self._outlets: dict[str, list[Outlet]] = {}

    def add(self, outlet: Outlet) -> None:
        table_id = outlet.feed.table_id
        if table_id not in self._outlets:
            self._outlets[table_id] = []
            gevent.spawn(self._pump, table_id)
        self._outlets[table_id].append(outlet)
        self._hub.publish(table_id)

    def _pump(self, table_id: str) -> None:
        outlets, beat_at = self._outlets[table_id], time.monotonic() + PULSE
        with self._hub.listen(table_id) as listener:
            while outlets:
                idle = b""
                if time.monotonic() >= beat_at:
                    idle, beat_at = HEARTBEAT, time.monotonic() + PULSE
                behind = any(outlet.unsent for outlet in outlets)
                for batch in [outlets[i : i + BATCH] for i in range(0, len(outlets), BATCH)]:
                    for outlet in self._send(batch, idle):
                        outlets.remove(outlet)
                        outlet.sock.close()
                        outlet.on_close()
                gc.collect(1)  # a little now, rather than much in the middle of a later move
                if outlets:
                    behind = behind or any(outlet.unsent for outlet in outlets)
                    listener.wait(RETRY if behind else max(0, beat_at - time.monotonic()))
            del self._outlets[table_id]

    def _send(self, batch: list[Outlet], idle: bytes) -> list[Outlet]:
        """Gives the screens that have gone."""
        for outlet in batch:
            outlet.fill(idle)
        return [outlet for outlet in batch if not outlet.flush(self._patience)]
