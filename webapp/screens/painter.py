"""Renders screens, sending only the parts that a browser doesn't have yet."""

from collections.abc import Mapping
from functools import lru_cache

from jinja2 import Environment
from markupsafe import Markup

from webapp.language import speaking
from webapp.screens.parts import Part, Screen


class Painter:
    """Needs no request, so it serves live updates too."""

    def __init__(self, templates: Environment) -> None:
        self._templates = templates
        self._part = lru_cache(maxsize=256)(self._render)

    def paint(self, screen: Screen, language: str, shown: Mapping[str, Part]) -> Markup:
        """The screen's HTML. A slot whose part is in `shown` is marked to be left as it is."""
        slots = {
            slot: None if shown.get(slot) == part else self._part(part, language)
            for slot, part in screen.parts.items()
        }
        root = self._templates.get_template("screen/root.html")
        return Markup(root.render(screen=screen, slots=slots))

    def _render(self, part: Part, language: str) -> Markup:
        with speaking(language):
            return Markup(self._templates.get_template(part.template).render(part.context()))
