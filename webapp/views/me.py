"""Who a browser's pupil is: their PIN, whether the device is their own, and "Not me"."""

from contextlib import suppress
from typing import NamedTuple

from flask import Blueprint, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import TEACHER, NoSuchRoom
from webapp.rooms import lessons, seats
from webapp.views import badges, door
from webapp.views.context import people, rooms
from webapp.web import forms
from webapp.web.replies import go_to
from webapp.web.visitor import current_person, go_back, keyed_digest

bp = Blueprint("me", __name__, url_prefix="/me")


class SignedIn(NamedTuple):
    """The signed-in pupil, as the top of every page shows them."""

    name: str
    pin: str
    knows_pin: bool
    own: bool
    mark: str  # by which an open page asks whether the browser is still theirs
    patience: int = lessons.BREAK


@bp.app_template_global()
def me() -> SignedIn | None:
    if (badge := badges.signed_in()) is None:
        return None
    seat, mark = badges.own_seat(), keyed_digest(current_app, badge.person)
    if seat is None:
        return SignedIn(badge.name, "", True, badge.own, mark)
    return SignedIn(seat.name or seat.alias, seat.pin, seat.knows_pin, badge.own, mark)


@bp.app_template_global()
def likely_name() -> str:
    known = door.likely()
    return known.name if known else ""


@bp.app_errorhandler(door.NeedsPin)
def ask_for_the_pin(needed: door.NeedsPin) -> ResponseReturnValue:
    return render_template("views/join/pin.html", needed=needed), 422 if needed.problem else 200


@bp.route("", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    if (known := door.likely()) is None:
        return go_to(url_for("home.page"))
    if request.method != "POST":
        seated = badges.own_seat() and url_for("play.page", room_id=known.room_id)
        return render_template("views/join/me.html", room_page=seated or url_for("home.page"))
    if current_person() == TEACHER:
        raise Refused("This browser is the teacher's. Use another, or a private window.")
    door.become(person := door.confirm(known))
    badges.sign_in_again(known, person, "own" in request.form)
    return go_back()


@bp.get("/still/<mark>")
def still(mark: str) -> ResponseReturnValue:
    """Tell a page that was left open whether to stay (204), or to go (205)."""
    shown = me()
    return "", 204 if shown and shown.mark == mark else 205


@bp.post("/noted")
def noted() -> ResponseReturnValue:
    people().adjust(current_person(), knows_pin=True)
    return go_back()


@bp.post("/device")
def device() -> ResponseReturnValue:
    badges.set_own(forms.switch(request.form, "own"))
    return go_to(url_for(".page"))


@bp.post("/leave")
def leave() -> ResponseReturnValue:
    """Sign out, and go to the link that the page came from, or else to the room's."""
    badge, there = badges.signed_in(), url_for("home.page")
    badges.sign_out()
    with suppress(NoSuchRoom):
        room = rooms().get(badge.room_id if badge else "")
        there = url_for("join.page", code=room.code)
        if badge and (seat := room.seat_of(badge.person)) and not seat.away:
            rooms().change(room.id, seats.step_away, seat.number)
    return go_back() if "stay" in request.form else go_to(there)
