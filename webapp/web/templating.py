"""Gives the templates their translations, and the few names that they share."""

import time
from collections.abc import Hashable, Iterable
from functools import lru_cache

from flask import Flask
from markupsafe import Markup

from webapp.course.python.prompt import prompt_of
from webapp.course.python.source import source_of
from webapp.games import KINDS, kind_of
from webapp.games.snakes import options as snakes_options
from webapp.games.snakes.tokens import last_roll
from webapp.screens import words
from webapp.server import network
from webapp.tables import looks, names
from webapp.web import language


def install(app: Flask) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    env.add_extension("jinja2.ext.i18n")
    env.install_gettext_callables(  # type: ignore[attr-defined]
        language.gettext, language.ngettext, newstyle=True
    )

    # Jinja would chain each template's globals to these, and walk the chain at every render.
    env.make_globals = lambda own: env.globals  # type: ignore[method-assign, assignment]
    addresses = app.url_map.bind("")

    def drawn(value: Hashable, template: str, macro: str) -> Markup:
        """`macro(value)`, remembered: most of a board is as it was a move ago."""
        return drawn_in(language.current.get(), value, template, macro)

    def each_drawn(values: Iterable[Hashable], template: str, macro: str) -> Markup:
        spoken = language.current.get()
        return Markup("\n".join([drawn_in(spoken, value, template, macro) for value in values]))

    @lru_cache(maxsize=8192)
    def drawn_in(spoken: str, value: Hashable, template: str, macro: str) -> Markup:
        return Markup(getattr(env.get_template(template).module, macro)(value))

    def url_for(endpoint: str, **values: object) -> str:
        """Flask's own needs a request, and live updates have none."""
        return addresses.build(endpoint, values)

    env.filters["translated"] = lambda labels: [(k, language._(v)) for k, v in labels.items()]
    env.filters["decimal"] = language.decimal
    env.filters.update(drawn=drawn, each_drawn=each_drawn)
    env.globals.update(
        url_for=url_for,
        language=language.current.get,
        LANGUAGES=language.LANGUAGES,
        KINDS=KINDS,
        kind_of=kind_of,
        looks=looks,
        LONGEST_NAME=names.LONGEST,
        name_of=words.name_of,
        seat_name=words.seat_name,
        leaders_of=words.leaders,
        log_of=words.log,
        prompt_of=prompt_of,
        source_of=source_of,
        qr=network.qr,
        now=time.time,
        last_roll=last_roll,
        snakes_options=snakes_options,
    )
