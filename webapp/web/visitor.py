"""Knows each browser by its cookie, along with its language, theme and usual options."""

import hmac
import re
import secrets
from collections.abc import Iterable

from flask import Blueprint, Flask, Request, Response, current_app, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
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


COOKIE = "serps-i-joies"  # with the server's mark after it, but for the cookies of older formats


class Sessions(SecureCookieSessionInterface):
    """Reads a cookie of an older format too, and replaces it with one of today's."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        signer = self.get_signing_serializer(app)
        if signer and COOKIE in request.cookies:
            is_ours, fields = signer.loads_unsafe(request.cookies[COOKIE])
            if is_ours:
                return self.session_class({**fields, "from_an_older_format": True})
        return super().open_session(app, request)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if is_by_a_script():
            return  # it is no sign of anyone, and its reply may come after the next pupil's
        if "from_an_older_format" in session and not request.path.startswith("/static/"):
            del session["from_an_older_format"]
            response.delete_cookie(COOKIE)
        super().save_session(app, session, response)


def install(app: Flask) -> None:
    # Cookies ignore the port, so two servers at one address need different names for theirs.
    app.config["SESSION_COOKIE_NAME"] = f"{COOKIE}-{keyed_digest(app, 'cookie')[:8]}"
    app.session_interface = Sessions()
    app.before_request(_recognise)  # first, so that a refusal is in the right language
    CSRFProtect(app)
    app.register_blueprint(bp)
    app.jinja_env.globals["way_back"] = way_back


def current_person() -> Person:
    return str(session["person"])


def is_by_a_script() -> bool:
    """Whether a page that was left open could have made this request by itself."""
    return "stream" in request.args or "unattended" in request.args or request.method == "HEAD"


def new_person() -> Person:
    return secrets.token_hex(16)


def keyed_digest(app: Flask, text: str) -> str:
    """Return a digest that only a server with this data folder's secret key can work out."""
    return hmac.digest(str(app.secret_key).encode(), text.encode(), "sha256").hex()[:20]


def _recognise() -> None:
    if request.path.startswith("/static/"):  # with no cookie in play, they stay cached
        return
    g.had_a_cookie = "person" in session
    if not g.had_a_cookie:
        session["person"] = new_person()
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
    return go_back()


def go_back() -> ResponseReturnValue:
    """Send the browser to the page of this site that a form came from."""
    back = request.form.get("back", "")
    return go_to(back if re.fullmatch(r"/(?!/)[\w\-/?=&%,.+]*", back, re.ASCII) else "/")
