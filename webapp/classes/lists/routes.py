"""The pages of a class's list: making a class, adding its pupils, and printing their cards."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.classes.lists import files, seating
from webapp.model import Room
from webapp.questions.formats.findings import MOST_BYTES, excerpt
from webapp.rooms import hosting, names
from webapp.screens.people import invitation
from webapp.server import slow
from webapp.store import rooms as store
from webapp.views.context import hosted, registry, rooms, shelf, sites
from webapp.views.errors import say
from webapp.views.hosting import open_room
from webapp.views.plans import read_lobby
from webapp.web import forms
from webapp.web.language import _, explain
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

bp = Blueprint("lists", __name__)

LARGEST_REQUEST = 4 * MOST_BYTES  # more than a file may be, so that its refusal keeps the form


@bp.url_value_preprocessor
def _allow_large_requests(endpoint: str | None, values: object) -> None:
    """Raise the limit here, since the CSRF check reads the form before any `before_request`."""
    request.max_content_length, request.max_form_memory_size = LARGEST_REQUEST, MOST_BYTES


@bp.errorhandler(413)
def _too_large(error: Exception) -> ResponseReturnValue:
    return say(explain(files.too_large()), 413)


@bp.route("/classes/new", methods=["GET", "POST"])
def new() -> ResponseReturnValue:
    game = next(iter(registry().games.values()))
    unsaved = Room("", current_person(), read_lobby(game, {}, shelf()))
    return _steps(unsaved, partial(_make_class, unsaved))


@bp.route("/t/<room_id>/list", methods=["GET", "POST"])
def page(room_id: str) -> ResponseReturnValue:
    room = hosted(room_id)
    return _steps(room, partial(_add_pupils, room))


@bp.get("/t/<room_id>/cards")
def cards(room_id: str) -> str:
    room = hosted(room_id)
    seats = [seat for seat in room.players.values() if seat.pin]
    return slow.run(  # each QR code takes some milliseconds
        render_template,
        "classes/lists/cards.html",
        room=room,
        seats=seats,
        way_in=invitation(room, sites()),
    )


def _steps(room: Room, save: Callable[[list[str]], Room]) -> ResponseReturnValue:
    """Ask for a list, show its names as they were understood, and save them once they are checked.

    A room without an id is a class that has yet to be made, and that needs no list.
    """
    form, file = request.form, request.files.get("file")
    show = partial(render_template, "classes/lists/page.html", room=room)
    if request.method != "POST":
        return show()
    checked, otherwise = form.get("names"), form.get("otherwise", "")
    try:
        if checked is None and (file or form.get("pasted", "").strip() or room.id):
            checked, otherwise, notes = _read(file.read() if file else None)
        elif "turn" in form:
            checked, otherwise, notes = otherwise, checked or "", []
        elif "redraw" in form:
            notes = []
        else:
            return go_to(url_for("classes.page", room_id=save(seating.lines_of(checked or "")).id))
        listed = seating.lines_of(checked or "")
    except Refused as refusal:
        return show(checked=checked, otherwise=otherwise, problem=explain(refusal)), 422
    return show(
        checked=checked,
        otherwise=otherwise,
        notes=notes,
        places=seating.places(room, listed),
        namesakes=_namesakes(listed),
    )


def _read(content: bytes | None) -> tuple[str, str, list[str]]:
    """Read the file, or else what was pasted. Return its names, their other reading, and notes."""
    pasted = request.form.get("pasted", "")
    if content is None:
        found, notes = slow.run(files.read_text, pasted), list[str]()
    else:
        found, notes = slow.run(files.read_file, content)
        if pasted.strip():
            notes.append(_("The file was read, and not the text that was pasted."))
    if not found.names:
        raise Refused("No names were found. Paste them one on each line, or choose a file.")
    if len(found.names) > seating.MOST_NAMES:
        raise seating.too_many()
    if found.is_a_guess:
        notes.insert(0, _("This list can be read in two ways. Check that this is the right one."))
    if found.skipped:
        notes.append(_("Not taken as names: %(text)s", text=excerpt(" · ".join(found.skipped))))
    has_another = found.otherwise != found.names and len(found.otherwise) <= seating.MOST_NAMES
    return "\n".join(found.names), "\n".join(found.otherwise) if has_another else "", notes


def _namesakes(listed: list[str]) -> list[str]:
    counts = Counter(map(names.bare, listed))
    return list({names.bare(it): it for it in listed if counts[names.bare(it)] > 1}.values())


def _add_pupils(room: Room, listed: list[str]) -> Room:
    if not listed:
        raise Refused("No names were found. Paste them one on each line, or choose a file.")
    by_first_name = forms.switch(request.form, "by_first_name", default=True)
    places = seating.places(room, listed, by_first_name)
    room = rooms().change(room.id, seating.add, listed, by_first_name)
    if pairs := [f"{it.seat.name} = {it.name}" for it in places if it.seat and it.how == "likely"]:
        flash(_("Taken to be the same pupil: %(names)s", names=excerpt(", ".join(pairs))))
    return room


def _make_class(unsaved: Room, listed: list[str]) -> Room:
    """Open a room with a name and its pupils. A form that is sent twice finds the first one's."""
    if not (name := names.clean(request.form.get("name", ""))):
        raise Refused("Give the class a name.")
    with rooms().db.lock:  # so that the name is still free when it is given
        taken = store.classes(rooms().db, unsaved.host)
        for room in (rooms().get(room_id) for room_id in taken if taken[room_id] == name):
            if [seat.listed_as for seat in room.seats] == listed:
                return room
        hosting.name(unsaved, name, taken.values())  # refuses before there is a room to leave over
        opened = open_room(unsaved.activity)
        return rooms().change(
            opened.id, lambda room: seating.add(hosting.name(room, name, ()), listed)
        )
