"""Keeps the feed of a screen that can't stream, from one poll to the next.

Each reply has one event and a ticket, which the next poll hands in. A ticket works only once. So a
screen whose reply was lost gets a new feed, and with it the whole screen again.
"""

import secrets
import threading
import time
from collections.abc import Callable
from typing import NamedTuple

from webapp.screens.feed import Feed
from webapp.screens.viewing import Viewer

KEPT = 30  # seconds that a feed waits for its next poll


class Waiting(NamedTuple):
    feed: Feed
    on_close: Callable[[], None]
    since: float


class Polls:
    def __init__(self) -> None:
        self._waiting: dict[str, Waiting] = {}
        self._lock = threading.Lock()

    def answer(self, feed: Feed, on_close: Callable[[], None]) -> bytes:
        """Wait for a feed's next event, and return it with the ticket for the one after."""
        ticket = secrets.token_hex(8)
        try:
            return f"id: {ticket}\n".encode() + feed.next_event()
        finally:
            with self._lock:
                self._waiting[ticket] = Waiting(feed, on_close, time.monotonic())

    def redeem(self, ticket: str, room_id: str, viewer: Viewer) -> Waiting | None:
        """Take the feed that a ticket was given for, if it still serves this very screen."""
        with self._lock:
            found = self._waiting.get(ticket)
            if found is None or found.feed.ended:
                return None
            same = (found.feed.room_id, found.feed.viewer) == (room_id, viewer)
            return self._waiting.pop(ticket) if same else None

    def close_forgotten(self) -> None:
        """Close the feeds that no screen will come back for, as they count against the limits."""
        with self._lock:
            for ticket, (feed, on_close, since) in list(self._waiting.items()):
                if feed.ended or time.monotonic() - since > KEPT:
                    del self._waiting[ticket]
                    on_close()
