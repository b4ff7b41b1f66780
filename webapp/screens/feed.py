"""One screen's live updates, as server-sent events: what it is sent, and how often."""

import time
from collections.abc import Callable, Iterator
from functools import lru_cache

from webapp.model import NoSuchTable
from webapp.screens.screens import Screens
from webapp.screens.viewing import Screen, Viewer
from webapp.tables.tables import Tables
from webapp.web.delivery import SHARED

PACE = 0.33  # seconds between the updates of a screen that is only following
PULSE = 3  # seconds of silence before a heartbeat; live.js reconnects if it misses two
FIRST, AT_ONCE = 0.0, 1.0  # times long past, which put the projector ahead of the phones
HEARTBEAT = b"event: heartbeat\ndata:\n\n"
GONE = b"event: gone\ndata:\n\n"


class Feed:
    """The whole screen first, since it may have missed anything, and then what changes."""

    def __init__(
        self,
        tables: Tables,
        screens: Screens,
        table_id: str,
        viewer: Viewer,
        encode: Callable[[bytes], bytes] = bytes,
    ) -> None:
        self.table_id, self.viewer, self.ended = table_id, viewer, False
        self._tables, self._screens, self._encode = tables, screens, encode
        self._shown = Screen("", version=-1, parts={})
        self._turn: tuple[str, int] | None = None  # that the screen was last told was its own
        self._replied: list[int] = []  # the versions that its replies have shown since then
        self._sent_at = time.monotonic() - PULSE

    def due(self) -> float:
        """When to `take` the next event, by `time.monotonic`."""
        try:
            table = self._tables.get(self.table_id)
        except NoSuchTable:
            return AT_ONCE
        if table.version == self._shown.version and not self.ended:
            return self._sent_at + PULSE
        if self.viewer.view in ("wall", "watch"):
            return FIRST
        its_turn = table.turn_of(self.viewer.person) not in (None, self._turn)
        urgent = its_turn or self._replied or self.ended or table.over
        return AT_ONCE if urgent else self._sent_at + PACE

    def take(self) -> bytes:
        """The event that brings the screen up to date, or a heartbeat if it is."""
        self._sent_at = time.monotonic()
        try:
            return b"" if self.ended else self._encode(self._update() or HEARTBEAT)
        except NoSuchTable:
            self.ended = True
            return self._encode(GONE)

    def note_reply(self, version: int) -> None:
        """The reply to a button has shown the screen this version, behind the feed's back."""
        if version > self._shown.version:
            self._replied.append(version)
            self._tables.hub.publish(self.table_id)

    def end(self) -> None:
        self.ended = True
        self._tables.hub.publish(self.table_id)

    def __iter__(self) -> Iterator[bytes]:
        """For a server that gives each stream a thread. Ours uses `server.pumps`."""
        with self._tables.hub.listen(self.table_id) as listener:
            while not self.ended:
                if (wait := self.due() - time.monotonic()) > 0:
                    listener.wait(wait)
                else:
                    yield self.take()

    def _update(self) -> bytes | None:
        before, table = self._shown, self._tables.get(self.table_id)
        if table.version == before.version:
            return None
        seat = table.seat_of(self.viewer.person)
        if self.viewer.view == "play" and seat and seat.away and seat.status == "in":
            # A stream can outlive its phone. One that is really there comes back, and so turns up.
            self.ended = True
            return None
        screen = self._shown = self._screens.compose(table, self.viewer)
        self._turn = table.turn_of(self.viewer.person)
        replied, self._replied = self._replied, []
        shown = before.parts
        if any(version != table.version for version in replied):
            # The screen has seen a version in between, where any part may have been different.
            shown = screen.fixed_in(before.game_id)
        return _event(self._screens.html(screen, self.viewer.language, shown))


@lru_cache(SHARED)
def _event(html: str) -> bytes:
    return b"data: " + b"\ndata: ".join(html.encode().splitlines()) + b"\n\n"
