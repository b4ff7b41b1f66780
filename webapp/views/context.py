"""What every view reaches for: the hall, the person asking, and ways to reply."""

from flask import current_app, redirect, request, session
from werkzeug import Response

from webapp.model import Person
from webapp.screens.painter import Painter
from webapp.tables.hall import Hall


def hall() -> Hall:
    found: Hall = current_app.extensions["hall"]
    return found


def painter() -> Painter:
    found: Painter = current_app.extensions["painter"]
    return found


def current_person() -> Person:
    return str(session["person"])


def from_htmx() -> bool:
    return "HX-Request" in request.headers


def go_to(path: str) -> Response:
    """Send the browser to another page, whether a form or htmx asked."""
    if from_htmx():
        return Response(status=200, headers={"HX-Redirect": path})
    return redirect(path, 303)
