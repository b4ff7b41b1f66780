"""The host's controls over one seat."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from core.game import Refused
from webapp.model import Room
from webapp.rooms import names, pins, seats
from webapp.store import people as store
from webapp.store import rooms as rooms_store
from webapp.store.people import Seated
from webapp.views import screen
from webapp.views.context import hosted, limits, people, rooms
from webapp.web import forms
from webapp.web.visitor import current_person

bp = Blueprint("pupils", __name__, url_prefix="/t/<room_id>/seats/<int:number>")

COMMANDS = {
    "admit": seats.admit,
    "remove": seats.remove,
    "excuse": seats.excuse,
    "let_back": seats.let_back,
    "decline": seats.decline,
    "forget_tries": seats.forget_wrong_pins,
}


@bp.get("")
def page(room_id: str, number: int) -> str:
    room = hosted(room_id)
    return render_template(
        "views/controls/seat.html",
        room=room,
        seat=seats.numbered(room, number),
        others=_others(room, number),
        classes=rooms_store.classes(rooms().db, room.host),
    )


@bp.post("/rename")
def rename(room_id: str, number: int) -> ResponseReturnValue:
    name = request.form.get("name", "")
    return screen.reply(rooms().change(hosted(room_id).id, seats.rename, number, name))


@bp.post("/pin")
def change_pin(room_id: str, number: int) -> ResponseReturnValue:
    """Give a pupil another PIN. That signs out every browser that knew the old one."""
    seat = seats.numbered(hosted(room_id), number)
    pin = pins.read(request.form.get("pin", ""))
    if not seat.pin:
        raise forms.malformed()
    people().adjust(seat.person, pin=pin, wrong_pins=0)
    for each in people().with_pins(seat.person):
        for feed in limits().streams.of(seat.person, each.room_id):
            feed.end()
    return screen.reply(rooms().get(room_id))


@bp.post("/give_back")
def give_back(room_id: str, number: int) -> ResponseReturnValue:
    """Agree that whoever is at this seat is one of the pupils that they may be."""
    room = hosted(room_id)
    may_be = seats.claimed_by(room, seats.numbered(room, number))
    chosen = [seat for seat in may_be if request.form.get("to") in (None, str(seat.number))]
    if chosen:
        people().are_one(room, number, Seated(room.id, room.host, chosen[0]))
    return screen.reply(rooms().get(room_id))


@bp.post("/same")
def same(room_id: str, number: int) -> ResponseReturnValue:
    room = hosted(room_id)
    other = _others(room, number).get(request.form.get("same", ""))
    if other is None:
        raise Refused("That player isn't in the room.")
    people().are_one(room, number, other)
    return screen.reply(rooms().get(room_id))


@bp.post(f"/<any({', '.join(COMMANDS)}):name>")
def command(room_id: str, number: int, name: str) -> ResponseReturnValue:
    return screen.reply(rooms().change(hosted(room_id).id, COMMANDS[name], number))


def _others(room: Room, number: int) -> dict[str, Seated]:
    """List who else a pupil may be, by their value in a form: in this room, or in another class."""
    seat, db = seats.numbered(room, number), rooms().db
    if not (seat.pin and seat.status == "in"):
        return {}
    # An assistant runs this room, and sees no other.
    classes = rooms_store.classes(db, room.host) if room.host == current_person() else {}
    found = [
        each
        for each in store.with_a_pin(db, room.host)
        if each.seat.person != seat.person and (each.room_id == room.id or each.room_id in classes)
    ]
    found.sort(key=lambda each: (each.room_id != room.id, each.room_id, names.bare(each.seat.name)))
    return {f"{each.room_id} {each.seat.number}": each for each in found}
