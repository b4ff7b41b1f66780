"""The host asks something, and pupils raise their hands."""

from dataclasses import dataclass, replace

from flask import Blueprint, request

from webapp.model import Activity
from webapp.registry import Feature
from webapp.screens import people
from webapp.screens.activity import ActivityKind
from webapp.screens.viewing import Screen
from webapp.store.codec import Stored
from webapp.views import screen, switching
from webapp.views.context import hosted, rooms, seated
from webapp.web.painter import Part
from webapp.web.visitor import current_person

bp = Blueprint("hands", __name__, template_folder="templates", url_prefix="/t/<room_id>/hands")


@dataclass(frozen=True)
class Hands(Activity):
    question: str
    raised: tuple[int, ...] = ()


class HandsKind(ActivityKind):
    activity = Hands
    name = "hands"
    template = "hands/page.html"
    offer = "hands/offer.html"

    def title(self, room):
        return "Show of hands"

    def screen(self, db, room, viewer):
        count = len(room.present.keys() & set(room.activity.raised))
        parts = {"hands": Part("hands/count.html", (room.id, room.activity.question, count))}
        if viewer.view == "controls":
            parts["door"] = people.door(room)
        return Screen("lobby", room.version, parts)


@bp.post("")
def ask(room_id):
    return switching.switch(hosted(room_id), Hands(request.form["question"]))


@bp.post("/raise")
def raise_hand(room_id):
    def raised(room):
        seat = room.seat_of(current_person())
        hands = replace(room.activity, raised=(*room.activity.raised, seat.number))
        return replace(room, activity=hands)

    return screen.reply(rooms().change(seated(room_id).id, raised))


ENTRY = Feature(blueprints=(bp,), stored=Stored({"Hands": Hands}), activities=(HandsKind(),))
