"""The teacher's link, which makes every browser that opens it the same person."""

import hmac

from flask import Blueprint, Flask, abort, current_app, session, url_for
from flask.typing import ResponseReturnValue

from webapp.model import TEACHER
from webapp.rooms import hosting
from webapp.store import records
from webapp.store import rooms as store
from webapp.views.context import registry, rooms
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("teacher", __name__)


def path(app: Flask) -> str:
    """Return the link, which is the same for as long as the data folder keeps its secret key."""
    return f"/teacher/{_key(app)}"


@bp.get("/teacher/<key>")
def enter(key: str) -> ResponseReturnValue:
    if not hmac.compare_digest(key.encode(), _key(current_app).encode()):
        abort(404)
    if (before := current_person()) != TEACHER:  # what this browser had comes along
        for room_id in store.hosted(rooms().db, before):
            rooms().change(room_id, hosting.hand_over, before, TEACHER)
        records.hand_over(rooms().db, before, TEACHER)
        for feature in registry().features:
            for hand_over in feature.to_the_teacher:
                hand_over(rooms().db, before, TEACHER)
    session["person"] = TEACHER
    return go_to(url_for("home.page"))


def _key(app: Flask) -> str:
    return hmac.digest(str(app.secret_key).encode(), b"teacher", "sha256").hex()[:20]
