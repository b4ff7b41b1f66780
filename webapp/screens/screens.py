"""Decides who may see which screen, and writes it as HTML."""

import time
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from webapp.games.registry import Games
from webapp.model import NoSuchTable, Table
from webapp.screens import controls, player, wall
from webapp.screens.activity import Activity
from webapp.screens.drawing import Drawing, PythonView
from webapp.screens.viewing import Screen, Viewer
from webapp.web.delivery import SHARED
from webapp.web.language import _, speaking
from webapp.web.painter import Painter, Parts

MOST_DRAWINGS = 100


class Root(NamedTuple):
    classes: str
    version: int
    game_id: str
    step: int | None
    since: int | None
    over: bool
    live: bool
    page: str
    now: float
    slots: tuple[tuple[str, Markup | None], ...]


class Screens:
    def __init__(
        self, painter: Painter, games: Games, python_view: PythonView, others: Sequence[Activity]
    ) -> None:
        self.activities = {activity.setup: activity for activity in others}
        self._painter, self._games, self._python_view = painter, games, python_view
        self._root = lru_cache(SHARED)(self._draw_root)
        self._drawings: dict[tuple[str, str], Drawing] = {}  # the latest, by table and language

    def compose(self, table: Table, viewer: Viewer, afresh: bool = False) -> Screen:
        """Checked for every update, so that whoever is removed stops getting them."""
        if not _may_see(table, viewer):
            raise NoSuchTable
        with speaking(viewer.language):
            if activity := self.activity_at(table):
                return activity.screen(table, viewer)._replace(page=activity.name)
            drawing = self._drawing(table, viewer.language, afresh)
            return _of_a_game(drawing, viewer)._replace(page=drawing.about.name)

    def activity_at(self, table: Table) -> Activity | None:
        return self.activities.get(type(table.plan.setup))

    def title_of(self, table: Table) -> str:
        return _((self.activity_at(table) or self._games.kind_of(table.plan.setup).about).title)

    def summary_of(self, table: Table) -> tuple[tuple[str, str], ...]:
        """What was chosen, such as the board and the pack, each with its label."""
        if self.activity_at(table):
            return ()
        return self._games.kind_of(table.plan.setup).explain(table.plan, table.plan.setup).summary

    def html(self, screen: Screen, language: str, shown: Parts) -> Markup:
        """A part that the browser has already, by `shown`, is marked to be left as it is."""
        with speaking(language):
            slots = tuple(
                (slot, None if shown.get(slot) == part else self._painter.draw(part))
                for slot, part in screen.parts.items()
            )
        marks = screen.classes, screen.version, screen.game_id, screen.step, screen.since
        now = round(time.time(), 1)
        return self._root(Root(*marks, screen.over, screen.live, screen.page, now, slots))

    def _draw_root(self, root: Root) -> Markup:
        return Markup(self._painter.templates.get_template("screens/root.html").render(part=root))

    def _drawing(self, table: Table, language: str, afresh: bool) -> Drawing:
        drawing = self._drawings.pop((table.id, language), None)
        if afresh or drawing is None or drawing.table.version != table.version:
            drawing = Drawing(table, self._games.kind_of(table.plan.setup), self._python_view)
        self._drawings[table.id, language] = drawing
        for oldest in list(self._drawings)[:-MOST_DRAWINGS]:
            self._drawings.pop(oldest, None)
        return drawing


def _of_a_game(drawing: Drawing, viewer: Viewer) -> Screen:
    if viewer.view == "play" and (seat := drawing.table.seat_of(viewer.person)):
        return player.screen(drawing, seat, viewer)
    if viewer.view == "desk":
        return controls.screen(drawing, viewer)
    return wall.screen(drawing, viewer)


def _may_see(table: Table, viewer: Viewer) -> bool:
    if viewer.view == "play":
        seat = table.seat_of(viewer.person)
        return seat is not None and seat.status != "removed"
    # A watcher's key was checked on the way in.
    return table.room is not None and (viewer.view == "watch" or table.is_host(viewer.person))
