"""Renders screens: each part once for all who share it, and only to those who lack it."""

import time
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment
from markupsafe import Markup

from webapp.language import speaking
from webapp.screens.parts import Part, Screen

MOST_KEPT = 400  # parts; each is asked for again within the moment, or hardly ever


class Piece(NamedTuple):
    html: str
    data: bytes  # the same, as a server-sent event carries it


class Painter:
    """Needs no request, so it serves live updates too."""

    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._parts: dict[Hashable, Piece] = {}
        self._root = lru_cache(maxsize=64)(self._draw_root)

    def html(self, screen: Screen, language: str, shown: Mapping[str, Part]) -> Markup:
        """A slot whose part is in `shown` is marked to be left as it is."""
        return Markup("".join([piece.html for piece in self._pieces(screen, language, shown)]))

    def event(self, screen: Screen, language: str, shown: Mapping[str, Part]) -> bytes:
        data = [piece.data for piece in self._pieces(screen, language, shown)]
        return b"".join([b"data:", *data, b"\n\n"])

    def _pieces(self, screen: Screen, language: str, shown: Mapping[str, Part]) -> list[Piece]:
        pieces = [self._root("opening", screen.root, round(time.time(), 1))]
        for slot, part in screen.parts.items():
            if slot in shown and shown[slot].key == part.key:
                pieces.append(self._root("kept", slot))
            else:
                piece = self._parts.get((part.key, language))
                pieces.append(piece or self._draw_part(slot, part, language))
        pieces.append(self._root("closing"))
        return pieces

    def _draw_part(self, slot: str, part: Part, language: str) -> Piece:
        with speaking(language):
            html = self._templates.get_template(part.template).render(part.context())
        if len(self._parts) >= MOST_KEPT:
            self._parts.clear()
        piece = self._parts[part.key, language] = self._draw_root("slot", slot, Markup(html))
        return piece

    def _draw_root(self, macro: str, *values: object) -> Piece:
        html = getattr(self._templates.get_template("screen/root.html").module, macro)(*values)
        return Piece(html, html.encode().replace(b"\r", b"").replace(b"\n", b"\ndata:"))
