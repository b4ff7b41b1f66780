"""Knows each browser by its cookie, along with its language, theme and usual options."""

import re
import secrets
from collections.abc import Iterable
from copy import deepcopy
from functools import lru_cache

from flask import Blueprint, Flask, Request, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask.typing import ResponseReturnValue
from flask_wtf import CSRFProtect
from itsdangerous import BadSignature
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from webapp.views.context import go_to
from webapp.web import forms, language

bp = Blueprint("visitor", __name__)

THEMES = ("auto", "light", "dark")
REMEMBERED = 4096  # browsers whose signatures are known to be good


class Sessions(SecureCookieSessionInterface):
    """Checks a cookie's signature the first time that it comes, not at every move."""

    def __init__(self, app: Flask) -> None:
        signer = self.get_signing_serializer(app)
        assert signer is not None
        self._read = lru_cache(maxsize=REMEMBERED)(signer.loads)

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession:
        try:
            saved = self._read(request.cookies.get(self.get_cookie_name(app), ""))
        except BadSignature:
            return self.session_class()
        # Flask appends to its list of messages in place, and that must not reach the cache.
        return self.session_class(deepcopy(saved) if "_flashes" in saved else saved)


class Forgery(CSRFProtect):  # type: ignore[misc]
    """A token never expires, so one that has passed with a session needn't be checked again."""

    def __init__(self, app: Flask) -> None:
        super().__init__(app)
        self._passed: set[tuple[object, object]] = set()

    def protect(self, *args: object, **kwargs: object) -> None:
        pair = session.get("csrf_token"), request.form.get("csrf_token")
        if pair in self._passed:
            return
        super().protect(*args, **kwargs)
        if len(self._passed) >= REMEMBERED:
            self._passed.clear()

        if g.get("csrf_valid") and all(pair):
            self._passed.add(pair)


def install(app: Flask) -> None:
    app.session_interface = Sessions(app)
    app.before_request(_recognise)  # first, so that a refusal is in the right language
    Forgery(app)


def _recognise() -> None:
    if request.endpoint == "static":
        return
    if "person" not in session:
        session["person"] = secrets.token_hex(16)
        session.permanent = True
    spoken = session.get("language") or _preferred(request.headers.get("Accept-Language", ""))
    language.current.set(spoken)


@lru_cache(maxsize=64)
def _preferred(accepted: str) -> str:
    for tag, _quality in parse_accept_header(accepted, LanguageAccept):
        if (code := re.split("[-_]", tag.lower())[0]) in language.LANGUAGES:
            return code
    return "en" if accepted else "ca"


def habits() -> dict[str, str]:
    """The options that this browser chose last time."""
    return dict(session.get("habits", {}))


def keep_habits(names: Iterable[str]) -> None:
    if chosen := {name: request.form[name].strip()[:12] for name in names if name in request.form}:
        session["habits"] = habits() | chosen


@bp.post("/preferences")
def preferences() -> ResponseReturnValue:
    if "language" in request.form:
        session["language"] = forms.choice(request.form, "language", language.LANGUAGES)
    if "theme" in request.form:
        session["theme"] = forms.choice(request.form, "theme", THEMES)
    back = request.form.get("back", "")
    return go_to(back if re.fullmatch(r"/(?!/)[\w\-/?=&%,.+]*", back, re.ASCII) else "/")
