"""One screen's live updates, as server-sent events."""

from collections.abc import Iterator

from webapp.screens.compose import compose
from webapp.screens.parts import Root, Screen, Viewer
from webapp.tables.tables import NoSuchTable, Tables
from webapp.web.painter import Painter

PULSE = 5  # seconds between heartbeats; static/js/screens/live.js reconnects if it misses two
HEARTBEAT = b"event: heartbeat\ndata:\n\n"
GONE = b"event: gone\ndata:\n\n"


class Feed:
    """The whole screen first, since it may have missed anything, and then what changes."""

    def __init__(self, tables: Tables, painter: Painter, table_id: str, viewer: Viewer) -> None:
        self.table_id, self.viewer = table_id, viewer
        self.ended = False
        self._tables, self._painter = tables, painter
        self._shown = Screen(Root("", version=-1), {})

    def news(self) -> bytes:
        """The event that brings the screen up to date, or nothing if it is."""
        shown = self._shown
        try:
            table = self._tables.get(self.table_id)
            if table.version == shown.root.version:
                return b""
            screen = self._shown = compose(table, self.viewer, shown)
        except NoSuchTable:
            self.ended = True
            return GONE
        if table.version > shown.root.version + 1:  # a reply may have shown one of those between
            shown = Screen(shown.root, shown.fixed)
        return self._painter.event(screen, self.viewer.language, shown)

    def end(self) -> None:
        self.ended = True
        self._tables.hub.publish(self.table_id)

    def __iter__(self) -> Iterator[bytes]:
        """For a server that gives each stream a thread. Ours uses `server.pumps`."""
        with self._tables.hub.listen(self.table_id) as listener:
            while not self.ended:
                if event := self.news():
                    yield event
                elif not listener.wait(PULSE):
                    yield HEARTBEAT
