"""Draws parts. A part's HTML depends on its value alone, so what is remembered can't go stale."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from webapp.web import language

MOST_KEPT = 4000  # drawings: enough for the tokens and the phones of a whole school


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
        self._remembered = lru_cache(MOST_KEPT)(self._render)

    def draw(self, part: Part) -> Markup:
        return self._remembered(part, language.current.get())

    def _render(self, part: Part, spoken: str) -> Markup:
        template = self.templates.get_template(part.template)
        return Markup(template.render(part=part.value, draw=self.draw))
