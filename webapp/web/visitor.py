"""Knows each browser by its cookie, along with its language, theme and usual options."""

import re
import secrets
from collections.abc import Iterable

from flask import Blueprint, Flask, current_app, request, session
from flask.typing import ResponseReturnValue
from flask_wtf import CSRFProtect

from webapp.model import Person
from webapp.web import forms, language
from webapp.web.replies import go_to

bp = Blueprint("visitor", __name__)

THEMES = ("auto", "light", "dark")
OPTIONS = "options"  # their name in the cookie
OLD_OPTIONS = "habits"  # in older cookies, which hold these defaults as if they had been chosen
OLD_DEFAULTS = ("pass", "6", "off")


def install(app: Flask) -> None:
    app.before_request(_recognise)  # first, so that a refusal is in the right language
    CSRFProtect(app)
    app.register_blueprint(bp)
    app.jinja_env.globals["way_back"] = way_back


def current_person() -> Person:
    return str(session["person"])


def _recognise() -> None:
    if request.path.startswith("/static/"):  # with no cookie in play, they stay cached
        return
    if "person" not in session:
        session["person"] = secrets.token_hex(16)
        session.permanent = True
    language.current.set(session.get("language") or _preferred_language())


def _preferred_language() -> str:
    for tag, _quality in request.accept_languages:
        if (code := re.split("[-_]", tag.lower())[0]) in language.LANGUAGES:
            return code
    return "en" if request.headers.get("Accept-Language") else "ca"


def remembered_options() -> dict[str, str]:
    """The options that this browser chose last time."""
    old = session.get(OLD_OPTIONS, {})
    chosen = {name: value for name, value in old.items() if value not in OLD_DEFAULTS}
    return chosen | dict(session.get(OPTIONS, {}))


def remember_options(names: Iterable[str]) -> None:
    if chosen := {name: request.form[name].strip()[:12] for name in names if name in request.form}:
        session[OPTIONS] = remembered_options() | chosen


def way_back() -> str:
    """This page's address or, if it answers a form, the nearest one above that can be opened."""
    if request.method != "POST":
        return request.full_path
    addresses, path = current_app.url_map.bind(""), request.path
    while path and not addresses.test(path, "GET"):
        path = path.rpartition("/")[0]
    return path or "/"


@bp.post("/preferences")
def preferences() -> ResponseReturnValue:
    if "language" in request.form:
        session["language"] = forms.choice(request.form, "language", language.LANGUAGES)
    if "theme" in request.form:
        session["theme"] = forms.choice(request.form, "theme", THEMES)
    back = request.form.get("back", "")
    return go_to(back if re.fullmatch(r"/(?!/)[\w\-/?=&%,.+]*", back, re.ASCII) else "/")
