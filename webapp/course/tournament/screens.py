"""A tournament on the projector, in Controls and on each pupil's screen."""

from typing import NamedTuple

from core.bots.runs import Trouble
from webapp.course.tournament.activity import Tournament, tournament_in
from webapp.model import Room
from webapp.rooms.looks import seat_name
from webapp.screens import people
from webapp.screens.activity import ActivityKind
from webapp.screens.viewing import Screen, Viewer
from webapp.store.database import Database
from webapp.web.language import _
from webapp.web.painter import Part

ON_SHOW = 5  # places, at most, and never the last


class Leader(NamedTuple):
    place: int
    name: str
    score: int


class Progress(NamedTuple):
    played: int
    size: int
    leaders: tuple[Leader, ...]


class NextHeat(NamedTuple):
    room_id: str
    module: str
    has_house_bots: bool
    over: bool
    back: str | None


class OwnBot(NamedTuple):
    module: str
    is_entered: bool
    score: int | None
    trouble: Trouble | None


class TournamentKind(ActivityKind):
    activity = Tournament
    name = "tournament"
    template = "course/tournament/page.html"
    offer = "course/tournament/offer.html"

    def title(self, room: Room) -> str:
        return _("Tournament of bots")

    def screen(self, db: Database, room: Room, viewer: Viewer) -> Screen:
        held = tournament_in(room)
        parts = {"standings": Part("course/tournament/standings.html", _progress(room, held))}
        if viewer.view == "play":
            parts["own-bot"] = Part("course/tournament/own.html", _own(room, held, viewer))
        elif viewer.view != "watch":
            back = "controls" if viewer.view == "controls" else None
            onward = NextHeat(room.id, held.module, held.has_house_bots, held.over, back)
            parts["onward"] = Part("course/tournament/onward.html", onward)
        if viewer.view == "controls":
            parts["door"] = people.door(room)
        # While the screen has this class, `working.js` runs the bots on the projector's page.
        classes = "lobby working" if held.heat.waiting else "lobby"
        return Screen(classes, room.version, parts, over=held.over, refresh=5)


def name_of(room: Room, held: Tournament, entrant: int) -> str:
    if bot := held.house_bot(entrant):
        return _(bot.name)
    return seat_name(room, room.seats[held.entrants[entrant].seat or 0])


def _progress(room: Room, held: Tournament) -> Progress:
    heat = held.heat
    leaders = (
        Leader(place, name_of(room, held, entrant), round(score))
        for place, entrant, score in heat.standings[:-1][:ON_SHOW]
    )
    return Progress(len(heat.results), heat.size, tuple(leaders))


def _own(room: Room, held: Tournament, viewer: Viewer) -> OwnBot:
    seat = room.seat_of(viewer.person)
    entrant = held.entrant_at(room, seat) if seat else None
    result = None if entrant is None else held.heat.result_of(entrant)
    score = next((round(it.score) for it in held.heat.table if it.entrant == entrant), None)
    return OwnBot(held.module, entrant is not None, score, result.trouble if result else None)
