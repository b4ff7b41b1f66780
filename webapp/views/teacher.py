"""The teacher's link, which makes every browser that opens it the same person."""

import hmac

from flask import Blueprint, Flask, abort, current_app, session, url_for
from flask.typing import ResponseReturnValue

from webapp.model import TEACHER
from webapp.store import boards, lab, markings, packs, records, workshop
from webapp.store import tables as store
from webapp.tables import rooms
from webapp.views.context import tables
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("teacher", __name__)


def path(app: Flask) -> str:
    """The same for as long as the data folder keeps its secret key."""
    return f"/teacher/{_key(app)}"


@bp.get("/teacher/<key>")
def enter(key: str) -> ResponseReturnValue:
    if not hmac.compare_digest(key.encode(), _key(current_app).encode()):
        abort(404)
    if (before := current_person()) != TEACHER:  # what this browser had comes along
        for table_id in store.hosted(tables().db, before):
            tables().change(table_id, rooms.hand_over, before, TEACHER)
        records.hand_over(tables().db, before, TEACHER)
        lab.hand_over(tables().db, before, TEACHER)
        workshop.hand_over(tables().db, before, TEACHER)
        markings.hand_over(tables().db, before, TEACHER)
        packs.hand_over(tables().db, before, TEACHER)
        boards.hand_over(tables().db, before, TEACHER)
    session["person"] = TEACHER
    return go_to(url_for("home.page"))


def _key(app: Flask) -> str:
    return hmac.digest(str(app.secret_key).encode(), b"teacher", "sha256").hex()[:20]
