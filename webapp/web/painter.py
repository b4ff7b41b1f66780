"""Renders screens: each part once for all who share it, and only to those who lack it."""

import re
import time
from collections.abc import Hashable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from webapp.screens.parts import Part, Parts, Screen
from webapp.web.language import speaking

MOST_KEPT = 600  # parts; each is asked for again within a move or two, or hardly ever
# A template marks an element that is a whole line, and seldom changes, as an item.
ITEM = re.compile(r'<(\w+) data-item id="([\w-]+)"')


class Piece(NamedTuple):
    html: str
    data: bytes  # the same, as a server-sent event carries it


class Painter:
    """Needs no request, so it serves live updates too."""

    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._parts: dict[Hashable, Piece] = {}
        self._root = lru_cache(maxsize=512)(self._draw_root)
        self._all_kept = lru_cache(maxsize=16)(self._draw_all_kept)
        self._stub = lru_cache(maxsize=2048)(self._draw_stub)
        # By language, what the last screen was sent of the shared parts. Its classmates are next.
        self._latest: dict[str, tuple[Parts, Parts, bytes]] = {}

    def html(self, screen: Screen, language: str, shown: Parts) -> Markup:
        """What the browser has already, by `shown`, is marked to be left as it is."""
        slots = self._slots({**screen.parts, **screen.own}, shown, language)
        pieces = [self._opening(screen), *slots, self._root("closing")]
        return Markup("".join([piece.html for piece in pieces]))

    def event(self, screen: Screen, language: str, shown: Screen) -> bytes:
        parts, before, start = self._latest.get(language, (None, None, b""))
        if parts is not screen.parts or before is not shown.parts:
            pieces = [self._opening(screen), *self._slots(screen.parts, shown.parts, language)]
            start = b"".join([b"data:", *(piece.data for piece in pieces)])
            self._latest[language] = screen.parts, shown.parts, start
        if screen.own is shown.own:
            return start + self._all_kept(*screen.own)
        return start + self._end(self._slots(screen.own, shown.own, language))

    def _end(self, own: Iterable[Piece]) -> bytes:
        return b"".join([*(piece.data for piece in own), self._root("closing").data, b"\n\n"])

    def _draw_all_kept(self, *slots: str) -> bytes:
        return self._end(self._root("kept", "div", slot) for slot in slots)

    def _opening(self, screen: Screen) -> Piece:
        return self._root("opening", screen.root, round(time.time(), 1))

    def _slots(self, parts: Parts, shown: Parts, language: str) -> Iterator[Piece]:
        for slot, part in parts.items():
            old = shown.get(slot)
            if old and old.key == part.key:
                yield self._root("kept", "div", slot)
                continue
            piece = self._parts.get((part.key, language)) or self._draw_part(slot, part, language)
            before = old and part.has_items and self._parts.get((old.key, language))
            yield self._changes(before, piece) if before else piece

    def _changes(self, before: Piece, after: Piece) -> Piece:
        """Without the items that are as they were: a roll moves one token of a class's 35."""
        known, lines = set(before.html.split("\n")), after.html.split("\n")
        return _piece("\n".join([self._stub(line) if line in known else line for line in lines]))

    def _draw_part(self, slot: str, part: Part, language: str) -> Piece:
        with speaking(language):
            html = self._templates.get_template(part.template).render(part.context())
        if len(self._parts) >= MOST_KEPT:
            del self._parts[next(iter(self._parts))]
        piece = _piece("".join([self._root("slot", slot).html, html, self._root("closing").html]))
        self._parts[part.key, language] = piece
        return piece

    def _draw_stub(self, line: str) -> str:
        item = ITEM.match(line)
        return self._root("kept", *item.groups()).html if item else line

    def _draw_root(self, macro: str, *values: object) -> Piece:
        macros = self._templates.get_template("screens/root.html").module
        return _piece(str(getattr(macros, macro)(*values)))


def _piece(html: str) -> Piece:
    return Piece(html, html.encode().replace(b"\r", b"").replace(b"\n", b"\ndata:"))
