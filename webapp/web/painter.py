"""Draws parts. A part's HTML depends on its value alone, so what is remembered can't go stale."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from webapp.web import language

# How many drawings are remembered. A board is large, and is of no use after the next move.
# The tokens and lines in it are small, and most of them are there move after move.
WHOLE, INNER = 200, 4000
OF_A_REQUEST = ("request", "session", "g", "config", "csrf_token", "get_flashed_messages")


class Part(NamedTuple):
    """The template sees the value as `part`. It can `draw` any parts that the value holds."""

    template: str
    value: Hashable = None


Parts = Mapping[str, Part]
"""By the id of the element that each goes in."""


class Painter:
    """Needs no request, so it serves live updates too."""

    def __init__(self, templates: Environment) -> None:
        self.templates = templates.overlay(undefined=StrictUndefined)
        shared = templates.globals.items()
        self.templates.globals = {name: it for name, it in shared if name not in OF_A_REQUEST}
        self._whole, self._inner = lru_cache(WHOLE)(self._render), lru_cache(INNER)(self._render)

    def draw(self, part: Part) -> Markup:
        return self._whole(part, language.current.get())

    def draw_once(self, part: Part) -> Markup:
        """Draw a part that is too large to remember. The parts inside it are remembered."""
        return self._render(part, language.current.get())

    def _render(self, part: Part, spoken: str) -> Markup:
        def draw(*parts: Part | None) -> Markup:
            return Markup("\n".join([self._inner(inner, spoken) for inner in parts if inner]))

        return Markup(self.templates.get_template(part.template).render(part=part.value, draw=draw))
