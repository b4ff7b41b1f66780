"""Renders screens: each part once for all who share it, and only to those who lack it."""

import re
import time
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from webapp.language import speaking
from webapp.screens.parts import Part, Screen

MOST_KEPT = 300  # parts; each is asked for again within a move or two, or hardly ever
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
        self._changes = lru_cache(maxsize=16)(self._draw_changes)

    def html(self, screen: Screen, language: str, shown: Mapping[str, Part]) -> Markup:
        """What the browser has already, by `shown`, is marked to be left as it is."""
        return Markup("".join([piece.html for piece in self._pieces(screen, language, shown)]))

    def event(self, screen: Screen, language: str, shown: Mapping[str, Part]) -> bytes:
        data = [piece.data for piece in self._pieces(screen, language, shown)]
        return b"".join([b"data:", *data, b"\n\n"])

    def _pieces(self, screen: Screen, language: str, shown: Mapping[str, Part]) -> list[Piece]:
        pieces = [self._root("opening", screen.root, round(time.time(), 1))]
        for slot, part in screen.parts.items():
            old = shown.get(slot)
            if old and old.key == part.key:
                pieces.append(self._root("kept", "div", slot))
                continue
            piece = self._parts.get((part.key, language)) or self._draw_part(slot, part, language)
            if old and part.has_items and (before := self._parts.get((old.key, language))):
                piece = self._changes(before.html, piece.html)
            pieces.append(piece)
        pieces.append(self._root("closing"))
        return pieces

    def _draw_part(self, slot: str, part: Part, language: str) -> Piece:
        with speaking(language):
            html = self._templates.get_template(part.template).render(part.context())
        if len(self._parts) >= MOST_KEPT:
            del self._parts[next(iter(self._parts))]
        piece = _piece("".join([self._root("slot", slot).html, html, self._root("closing").html]))
        self._parts[part.key, language] = piece
        return piece

    def _draw_changes(self, before: str, after: str) -> Piece:
        """Without the items that are as they were: a roll moves one token of a class's 35."""
        known, lines = set(before.split("\n")), after.split("\n")
        for i, line in enumerate(lines):
            if line in known and (item := ITEM.match(line)):
                lines[i] = self._root("kept", *item.groups()).html
        return _piece("\n".join(lines))

    def _draw_root(self, macro: str, *values: object) -> Piece:
        macros = self._templates.get_template("screen/root.html").module
        return _piece(str(getattr(macros, macro)(*values)))


def _piece(html: str) -> Piece:
    return Piece(html, html.encode().replace(b"\r", b"").replace(b"\n", b"\ndata:"))
