"""Sends one screen's live updates, as server-sent events."""

from collections.abc import Iterator

from webapp.screens.compose import compose
from webapp.screens.painter import Painter
from webapp.screens.parts import Part, Viewer
from webapp.tables.hall import Hall, NoSuchTable

HEARTBEAT = 5  # seconds; static/js/live.js reconnects if it misses two
GONE = b"event: gone\ndata:\n\n"


def updates(hall: Hall, painter: Painter, table_id: str, viewer: Viewer) -> Iterator[bytes]:
    """The whole screen first, since it may have missed anything, and then what changes."""
    shown: dict[str, Part] = {}
    version = -1
    with hall.hub.listen(table_id) as listener:
        while True:
            try:
                screen = compose(hall.get(table_id), viewer)
            except NoSuchTable:
                yield GONE
                return
            if screen.root.version > version + 1:  # a reply may have shown one of those between
                shown = {slot: part for slot, part in shown.items() if part.fixed}
            yield painter.event(screen, viewer.language, shown)
            shown, version = screen.parts, screen.root.version
            while not listener.wait(HEARTBEAT):
                yield b"event: heartbeat\ndata:\n\n"
