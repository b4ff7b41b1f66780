"""Decides who may see which screen, and writes it as HTML."""

import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from webapp.model import NoSuchRoom, Person, Room
from webapp.screens import people
from webapp.screens.activity import ActivityKind
from webapp.screens.viewing import Links, Screen, Viewer
from webapp.store.database import Database
from webapp.web.delivery import SHARED
from webapp.web.language import speaking
from webapp.web.painter import Painter, Part, Parts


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
        self,
        painter: Painter,
        db: Database,
        kinds: Sequence[ActivityKind],
        links: Links,
        guard: Callable[[Room, Person], None],
    ) -> None:
        self.kinds = {kind.activity: kind for kind in kinds}
        self._painter, self._db, self._links, self._guard = painter, db, links, guard
        self._root = lru_cache(SHARED)(self._draw_root)

    def kind_at(self, room: Room) -> ActivityKind:
        return self.kinds[type(room.activity)]

    def compose(self, room: Room, viewer: Viewer) -> Screen:
        """Return what a viewer sees. It checks every time, so whoever is removed sees no more."""
        if not _may_see(room, viewer):
            raise NoSuchRoom
        self._guard(room, viewer.person)
        kind, seat = self.kind_at(room), room.seat_of(viewer.person)
        with speaking(viewer.language):
            if viewer.view == "play" and seat and (seat.status != "in" or seat.excused):
                screen = people.outside(room, seat)
            else:
                screen = kind.screen(self._db, room, viewer)
            if viewer.view == "controls":
                settings = people.settings(room, viewer, self._links(self._db, room, viewer.view))
                screen = screen._replace(parts={**screen.parts, "settings": settings})
            elif room.waiting and viewer.view != "watch" and room.is_host(viewer.person):
                screen = screen._replace(parts={**screen.parts, "knocking": people.knocking(room)})
        return screen._replace(page=kind.page(room))

    def html(self, screen: Screen, language: str, shown: Parts) -> Markup:
        """Draw a screen. A part that the browser has already `shown` is marked to be left alone."""
        with speaking(language):
            slots = tuple(
                (slot, None if shown.get(slot) == part else self._painter.draw(part))
                for slot, part in screen.parts.items()
            )
        marks = screen.classes, screen.version, screen.game_id, screen.step, screen.since
        now = round(time.time(), 1)
        return self._root(Root(*marks, screen.over, screen.live, screen.page, now, slots))

    def draw(self, part: Part) -> Markup:
        """Draw one part, for a page that is no screen."""
        return self._painter.draw(part)

    def _draw_root(self, root: Root) -> Markup:
        return Markup(self._painter.templates.get_template("screens/root.html").render(part=root))


def _may_see(room: Room, viewer: Viewer) -> bool:
    if viewer.view == "play":
        seat = room.seat_of(viewer.person)
        return seat is not None and seat.status != "removed"
    # A watcher's key was checked on the way in.
    return room.is_shared and (viewer.view == "watch" or room.is_host(viewer.person))
