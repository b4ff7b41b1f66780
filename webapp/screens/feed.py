"""One screen's live updates, as server-sent events: what it is sent, and how often."""

import time
from collections.abc import Callable, Iterator
from functools import lru_cache

from webapp.model import NoSuchRoom, Room, Withheld
from webapp.rooms.rooms import Rooms
from webapp.screens.screens import Screens
from webapp.screens.viewing import Screen, Viewer
from webapp.web.delivery import SHARED

PACE = 0.33  # seconds between the updates of a screen that is only following
PROJECTOR_SHARE = 0.75  # of that pace. Each update costs a slow laptop two or three frames
PULSE = 3  # seconds of silence before a heartbeat; live.js reconnects if it misses two
FIRST, AT_ONCE = 0.0, 1.0  # times long past, which put the projector ahead of the phones
HEARTBEAT = b"event: heartbeat\ndata:\n\n"
GONE = b"event: gone\ndata:\n\n"


class Feed:
    """Sends the whole screen first, since it may have missed anything, and then what changes."""

    def __init__(
        self,
        rooms: Rooms,
        screens: Screens,
        room_id: str,
        viewer: Viewer,
        encode: Callable[[bytes], bytes] = bytes,
    ) -> None:
        self.room_id, self.viewer, self.ended = room_id, viewer, False
        self._rooms, self._screens, self._encode = rooms, screens, encode
        self._shown = Screen("", version=-1, parts={})
        self._turn: tuple[str, int] | None = None  # that the screen was last told was its own
        self._replied: list[int] = []  # the versions that its replies have shown since then
        self._sent_at = time.monotonic() - PULSE

    def due(self) -> float:
        """Return when to `take` the next event, by `time.monotonic`."""
        try:
            room = self._rooms.get(self.room_id)
        except NoSuchRoom:
            return AT_ONCE
        if room.version == self._shown.version and not self.ended:
            return self._sent_at + PULSE
        if self.viewer.view in ("projector", "watch"):
            rested = self._sent_at + PROJECTOR_SHARE * PACE
            return FIRST if rested <= time.monotonic() else rested
        its_turn = self._turn_in(room) not in (None, self._turn)
        urgent = its_turn or self._replied or self.ended or room.activity.over
        return AT_ONCE if urgent else self._sent_at + PACE

    def take(self) -> bytes:
        """Return the event that brings the screen up to date, or a heartbeat if it is."""
        self._sent_at = time.monotonic()
        try:
            return b"" if self.ended else self._encode(self._update() or HEARTBEAT)
        except (NoSuchRoom, Withheld):
            self.ended = True
            return self._encode(GONE)

    def note_reply(self, version: int) -> None:
        """The reply to a button has shown the screen this version, behind the feed's back."""
        if version > self._shown.version:
            self._replied.append(version)
            self._rooms.hub.publish(self.room_id)

    def end(self) -> None:
        self.ended = True
        self._rooms.hub.publish(self.room_id)

    def next_event(self) -> bytes:
        """Wait until an event is due, and take it."""
        with self._rooms.hub.listen(self.room_id) as listener:
            while (wait := self.due() - time.monotonic()) > 0:
                listener.wait(wait)
        return self.take()

    def __iter__(self) -> Iterator[bytes]:
        """Yield the events, for a server with a thread for each stream. Ours has `server.pumps`."""
        with self._rooms.hub.listen(self.room_id):  # between events too, the room is being watched
            while not self.ended and (event := self.next_event()):
                yield event

    def _turn_in(self, room: Room) -> tuple[str, int] | None:
        seat = room.seat_of(self.viewer.person)
        return room.activity.turn_of(seat.number) if seat else None

    def _update(self) -> bytes | None:
        before, room = self._shown, self._rooms.get(self.room_id)
        if room.version == before.version:
            return None
        seat = room.seat_of(self.viewer.person)
        unseen = seat and seat.status == "in" and seat.away and not seat.excused
        if self.viewer.view == "play" and unseen:
            # A stream can outlive its phone. One that is really there comes back, and so turns up.
            self.ended = True
            return None
        screen = self._shown = self._screens.compose(room, self.viewer)
        self._turn = self._turn_in(room)
        replied, self._replied = self._replied, []
        shown = before.parts
        if any(version != room.version for version in replied):
            # The screen has seen a version in between, where any part may have been different.
            shown = screen.fixed_in(before.game_id)
        return _event(self._screens.html(screen, self.viewer.language, shown))


@lru_cache(SHARED)
def _event(html: str) -> bytes:
    return b"data: " + b"\ndata: ".join(html.encode().splitlines()) + b"\n\n"
