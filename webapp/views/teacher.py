"""The teacher's link, which makes every browser that opens it the same person."""

import hmac

from flask import Blueprint, Flask, abort, current_app, session, url_for
from flask.typing import ResponseReturnValue

from webapp.model import TEACHER
from webapp.views import badges
from webapp.views.context import people
from webapp.web.replies import go_to
from webapp.web.visitor import current_person, keyed_digest

bp = Blueprint("teacher", __name__)


def path(app: Flask) -> str:
    """Return the link, which is the same for as long as the data folder keeps its secret key."""
    return f"/teacher/{_key(app)}"


@bp.get("/teacher/<key>")
def enter(key: str) -> ResponseReturnValue:
    if not hmac.compare_digest(key.encode(), _key(current_app).encode()):
        abort(404)
    badges.sign_out()  # a pupil's things stay theirs, and what else the browser had comes along
    people().merge(current_person(), TEACHER)
    session["person"] = TEACHER
    return go_to(url_for("home.page"))


def _key(app: Flask) -> str:
    return keyed_digest(app, "teacher")
