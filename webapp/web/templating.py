"""Gives the templates their translations, and addresses that need no request."""

from flask import Flask
from markupsafe import Markup

from core import rounding
from webapp.web import dates, direction, language


def install(app: Flask) -> None:
    env = app.jinja_env
    env.trim_blocks = env.lstrip_blocks = True
    env.add_extension("jinja2.ext.i18n")
    env.install_gettext_callables(  # type: ignore[attr-defined]
        language.gettext, language.ngettext, newstyle=True
    )
    addresses = app.url_map.bind("")

    def url_for(endpoint: str, **values: object) -> str:
        """Flask's own needs a request, and live updates have none."""
        return addresses.build(endpoint, values)

    env.filters["translated"] = lambda labels: [(k, language._(v)) for k, v in labels.items()]
    env.filters.update(isolated=direction.isolated, listed=direction.listed)
    env.filters.update(decimal=language.decimal, day=dates.day, moment=dates.moment)
    env.filters.update(percent=rounding.percent)
    env.globals["_"] = _translate
    env.globals.update(url_for=url_for, language=language.current.get, LANGUAGES=language.LANGUAGES)


def _translate(message: str, **values: object) -> Markup:
    """As Jinja's own `_`, which escapes the values, but it also fences them off."""
    return Markup(language.gettext(message)) % language.fenced(values)
