"""The ways to the reports, from a room's Controls and from a pupil's lobby."""

from typing import NamedTuple

from core.questions.quiz import QuizSetup
from webapp.model import Room, Round
from webapp.screens.viewing import View
from webapp.store import answers, practice
from webapp.store.database import Database
from webapp.web.painter import Part


class InControls(NamedTuple):
    room_id: str
    has_answers: bool


def from_a_room(db: Database, room: Room, view: View) -> Part | None:
    played = room.activity
    has_asked = answers.any_before(db, room.id, played.number)
    if view == "play":
        return Part("questions/reports/mistakes_link.html", room.id) if has_asked else None
    # A round with questions has a card of its own, with the same link.
    asks = isinstance(played, Round) and played.games and isinstance(played.plan.setup, QuizSetup)
    has_answers = not asks and bool(has_asked or practice.links_of(db, room.id))
    return Part("questions/reports/controls_links.html", InControls(room.id, has_answers))
