"""Decides who may see which screen, and writes it as HTML."""

import time

from markupsafe import Markup

from webapp.games.registry import Games
from webapp.model import Table
from webapp.screens import controls, player, wall
from webapp.screens.drawing import Drawing, PythonView
from webapp.screens.viewing import Screen, Viewer
from webapp.tables.tables import NoSuchTable
from webapp.web.language import speaking
from webapp.web.painter import Painter, Parts

MOST_DRAWINGS = 100


class Screens:
    def __init__(self, painter: Painter, games: Games, python_view: PythonView) -> None:
        self._painter, self._games, self._python_view = painter, games, python_view
        self._drawings: dict[tuple[str, str], Drawing] = {}  # the latest, by table and language

    def compose(self, table: Table, viewer: Viewer, afresh: bool = False) -> Screen:
        """Checked for every update, so that whoever is removed stops getting them."""
        seat, host = table.seat_of(viewer.person), table.is_host(viewer.person)
        with speaking(viewer.language):
            drawing = self._drawing(table, viewer.language, afresh)
            match viewer.view:
                case "play" if seat and seat.status != "removed":
                    return player.screen(drawing, seat, viewer)
                case "wall" if table.room and host:
                    return wall.screen(drawing, viewer)
                case "watch" if table.room:  # its key was checked on the way in
                    return wall.screen(drawing, viewer)
                case "desk" if table.room and host:
                    return controls.screen(drawing, viewer)
        raise NoSuchTable

    def html(self, screen: Screen, language: str, shown: Parts) -> Markup:
        """A part that the browser has already, by `shown`, is marked to be left as it is."""
        with speaking(language):
            slots = {
                slot: None if shown.get(slot) == part else self._painter.draw(part)
                for slot, part in screen.parts.items()
            }
        root = self._painter.templates.get_template("screens/root.html")
        return Markup(root.render(screen=screen, slots=slots, now=round(time.time(), 1)))

    def _drawing(self, table: Table, language: str, afresh: bool) -> Drawing:
        drawing = self._drawings.pop((table.id, language), None)
        if afresh or drawing is None or drawing.table.version != table.version:
            drawing = Drawing(table, self._games.kind_of(table.plan.setup), self._python_view)
        self._drawings[table.id, language] = drawing
        for oldest in list(self._drawings)[:-MOST_DRAWINGS]:
            self._drawings.pop(oldest, None)
        return drawing
