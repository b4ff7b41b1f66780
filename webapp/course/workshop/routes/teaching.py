"""What a teacher does with a workshop: open it, set exercises, and read and collect the code."""

from collections.abc import Collection

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.course import catalogue
from webapp.course.marking import collecting
from webapp.course.workshop import activity, choosing, listing, own, reading
from webapp.course.workshop.activity import Workshop, workshop_in
from webapp.model import Person
from webapp.rooms import seats
from webapp.server import slow
from webapp.store import versions
from webapp.store import workshop as store
from webapp.store.workshop import Progress
from webapp.views import hosting, screen, switching
from webapp.views.context import hosted, rooms
from webapp.web import forms
from webapp.web.colouring import coloured
from webapp.web.replies import download, go_to
from webapp.web.visitor import current_person

bp = Blueprint("teaching", __name__)


@bp.post("/workshop/rooms")
def open_room() -> ResponseReturnValue:
    room = hosting.open_room(_read_workshop(current_person()))
    return go_to(url_for("hosting.projector", room_id=room.id))


@bp.post("/t/<room_id>/switch/workshop")
def switch(room_id: str) -> ResponseReturnValue:
    room = hosted(room_id)
    return switching.switch(room, _read_workshop(room.host))


@bp.post("/t/<room_id>/workshop")
def settings(room_id: str) -> ResponseReturnValue:
    room, form = hosted(room_id), request.form
    workshop = workshop_in(room)
    modules = workshop.modules
    if form.keys() & {"chapter", "add", "drop"}:
        ticked = {*modules, form.get("add")} - {form.get("drop")}
        modules = _to_set(room.host, ticked, modules)
    sets_taulers = activity.taulers_among(modules) - activity.taulers_among(workshop.modules)
    changes = {
        "modules": modules,
        "lent_by_hand": forms.switch(form, "lends", workshop.lent_by_hand and not sets_taulers),
        "lends_taulers": forms.switch(form, "lends", workshop.lends_taulers),
        "on_the_projector": None
        if form.keys() & {"clear", "chapter"}
        else workshop.on_the_projector,
    }
    return screen.reply(rooms().change(room_id, activity.adjust, **changes))


@bp.get("/t/<room_id>/code/<int:number>/<key>")
def code(room_id: str, number: int, key: str) -> str:
    room, db = hosted(room_id), rooms().db
    seat = seats.numbered(room, number)
    if number not in room.players:
        abort(404)
    reading.check(room, number)
    groups = choosing.groups_for(db, room.host)
    kept = versions.of(db, seat.person, key)
    draft = store.drafts(db, seat.person).get(key)
    return slow.run(  # a long module is tens of thousands of pieces
        render_template,
        "course/workshop/room/code.html",
        room=room,
        seat=seat,
        workshop=room.activity if isinstance(room.activity, Workshop) else None,
        exercise=own.exercise_at(key),
        siblings=next((it for it in groups if key in (one.key for one in it.choices)), None),
        draft=draft,
        versions=kept,
        best=versions.best(kept),
        source=draft and slow.run(coloured, draft.source),
        progress=store.progress(db, [seat.person])[seat.person].get(key, Progress()),
    )


@bp.post("/t/<room_id>/code/<int:number>/<key>")
def put_on_the_projector(room_id: str, number: int, key: str) -> ResponseReturnValue:
    reading.check(hosted(room_id), number)
    shown = (number, own.exercise_at(key).key) if forms.switch(request.form, "shown") else None
    listing.on_the_projector(rooms().db, activity.adjust(hosted(room_id), on_the_projector=shown))
    rooms().change(room_id, activity.adjust, on_the_projector=shown)
    return go_to(url_for(".code", room_id=room_id, number=number, key=key))


@bp.get("/t/<room_id>/code.zip")
def collect(room_id: str) -> Response:
    room = hosted(room_id)
    reading.check(room, *room.players)
    content = collecting.zip_of(collecting.files_of(rooms().db, room))
    return download(content, f"workshop-{room.code}.zip", "application/zip")


def _read_workshop(host: Person) -> Workshop:
    modules = _to_set(host, request.form.getlist("modules"))
    return Workshop(modules, forms.switch(request.form, "lends", True))


def _to_set(
    host: Person, ticked: Collection[str | None], now_set: Collection[str] = ()
) -> tuple[str, ...]:
    """Return the keys of the chapter whose button was pressed, or else those that are ticked."""
    if "chapter" in request.form:
        chapters = {it.key: it.exercises for it in catalogue.chapters()}
        return tuple(it.key for it in chapters[forms.choice(request.form, "chapter", chapters)])
    allowed = choosing.open_to(rooms().db, host, now_set)
    if keys := tuple(it.key for it in allowed if it.key in ticked):
        return keys
    raise Refused("Choose at least one exercise.")
