"""Tells a pupil's open page that their room has gone on to something else."""

from flask import Blueprint, render_template, request, url_for

from webapp.course import catalogue
from webapp.course.tournament import activity as heats
from webapp.course.workshop import choosing, path
from webapp.course.workshop.activity import Workshop
from webapp.model import Room
from webapp.views.context import rooms
from webapp.web.visitor import current_person

bp = Blueprint("following", __name__)


@bp.app_template_global()
def tournament_room() -> Room | None:
    """A pupil who improves their bot after a heat is still with their room."""
    return heats.room_of(rooms(), current_person())


@bp.get("/t/<room_id>/workshop/news")
def news(room_id: str) -> dict[str, str]:
    """The page says which exercises it knows to be `set`, or which heat, and which it is `at`."""
    room, db = rooms().get(room_id), rooms().db
    seat = room.seat_of(current_person())
    if seat is None or seat.status != "in":
        return {}
    if heats.is_holding(room, request.args.get("set", "")):
        return {}
    if not isinstance(room.activity, Workshop):
        return {"address": url_for("play.page", room_id=room_id)}
    keys = room.activity.modules
    if " ".join(keys) == request.args.get("set"):
        return {}
    exercises = catalogue.find_all(db, keys)
    onward = path.journey_of(db, seat.person).first_unfinished(exercises)
    onward = onward or next(iter(exercises), None)
    notice = render_template(
        "course/workshop/room/news.html",
        title=choosing.title_of_set(exercises),
        onward=None if request.args.get("at") in keys else onward,
    )
    return {"set": " ".join(keys), "notice": notice}
