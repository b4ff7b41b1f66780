"""Sends a room's updates to all its screens in one loop, and never waits for any of them.

A greenlet for each screen would be simpler, but costs about 35 KB, and couldn't put the projector
first. This is the seam: a view that finds `environ["serps.adopt"]` calls it with a `Feed`, and the
connection is the pump's from then on. Under another server the view iterates over the feed.
"""

import logging
import socket
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import gevent

from webapp.rooms.hub import Hub

RETRY = 0.05  # seconds before offering a slow screen the rest of its event


class Feed(Protocol):
    room_id: str
    ended: bool

    def due(self) -> float: ...

    def take(self) -> bytes: ...


@dataclass(eq=False)
class Outlet:
    sock: socket.socket  # which doesn't block
    feed: Feed
    on_close: Callable[[], None]
    unsent: bytes = b""
    offered_at: float = 0
    taken_at: float = 0

    def due(self) -> float:
        try:
            return self.offered_at + RETRY if self.unsent else self.feed.due()
        except Exception:  # `send` meets it again, and closes this screen alone
            return 0

    def send(self, patience: float) -> bool:
        """Send what the connection will take, and say whether the screen is still there.

        A screen gets no news until it has taken the last, and then skips to the newest.
        """
        self.offered_at = time.monotonic()
        try:
            if not self.unsent and (event := self.feed.take()):
                self.unsent = b"%x\r\n%b\r\n" % (len(event), event)  # a chunk, in HTTP's terms
                self.taken_at = self.offered_at
            self.unsent = self.unsent[self.sock.send(self.unsent) :]
            self.taken_at = self.offered_at
        except BlockingIOError:
            return self.offered_at - self.taken_at < patience and not self.feed.ended
        except OSError:
            return False
        except Exception:  # one screen's trouble must not stop the others' updates
            logging.getLogger(__name__).exception("A screen couldn't be drawn")
            return False
        return not self.feed.ended


class Pumps:
    def __init__(self, hub: Hub, patience: float) -> None:
        self._hub, self._patience = hub, patience
        self._outlets: dict[str, list[Outlet]] = {}

    def add(self, outlet: Outlet) -> None:
        room_id = outlet.feed.room_id
        if room_id not in self._outlets:
            self._outlets[room_id] = []
            gevent.spawn(self._pump, room_id)
        self._outlets[room_id].append(outlet)
        self._hub.publish(room_id)

    def _pump(self, room_id: str) -> None:
        """Serves the screens in the order that they fall due, each at most once in a pass."""
        outlets = self._outlets[room_id]
        with self._hub.listen(room_id) as listener:
            while outlets:
                dues = {outlet: outlet.due() for outlet in outlets}
                for outlet in sorted(dues, key=dues.__getitem__):
                    if (early := dues[outlet] - time.monotonic()) > 0:
                        listener.wait(early)
                        break
                    if not outlet.send(self._patience):
                        outlets.remove(outlet)
                        outlet.sock.close()
                        outlet.on_close()
                    gevent.sleep(0)  # a move that is waiting to come in goes first
            del self._outlets[room_id]
