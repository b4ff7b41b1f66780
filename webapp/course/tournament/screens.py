"""A tournament on the projector, in Controls and on each pupil's screen."""

from typing import NamedTuple

from core.bots.heats import DuelHeat, GemsHeat
from webapp.course.tournament import duel, entering, following, gems, tables
from webapp.course.tournament.activity import Tournament, records_of, tournament_in
from webapp.course.tournament.scenes import Scene
from webapp.model import Room
from webapp.rooms.looks import seat_name
from webapp.screens import people
from webapp.screens.activity import ActivityKind
from webapp.screens.viewing import Screen, Viewer
from webapp.store.database import Database
from webapp.web.language import N_, _
from webapp.web.painter import Part, Parts

TITLES = {"gems_bot": N_("Tournament of gems"), "duel_bot": N_("Tournament of duels")}


class Heading(NamedTuple):
    title: str
    detail: str
    played: int
    size: int


class Cue(NamedTuple):
    """What the projector's page needs to animate a beat, and to ask for the next."""

    room_id: str
    key: str
    seconds: float
    asks: bool


class Buttons(NamedTuple):
    room_id: str
    module: str
    has_house_bots: bool
    scene: str
    over: bool
    paused: bool
    is_working: bool
    shows_code: bool
    back: str | None
    ending: int | None  # the activity's number, while going elsewhere would cut it short


class Author(NamedTuple):
    seat: int
    name: str
    has_a_bot: bool
    has_a_fault: bool


class TournamentKind(ActivityKind):
    activity = Tournament
    name = "tournament"
    template = "course/tournament/page.html"
    offer = "course/tournament/offer.html"

    def title(self, room: Room) -> str:
        return _(TITLES[tournament_in(room).module])

    def screen(self, db: Database, room: Room, viewer: Viewer) -> Screen:
        held = tournament_in(room)
        if viewer.view == "play":
            parts = following.parts_for(db, room, held, room.seat_of(viewer.person))
            classes = "following"
        elif viewer.view == "controls":
            parts, classes = _controls(room, held), "controls"
        else:
            parts = _projector(db, room, held, viewer)
            # While the screen has the class `working`, `working.js` runs the bots on its page.
            working = " working" if held.heat.waiting else ""
            classes = f"show {held.module} at-{held.show.stage}{working}"
        refresh = None if held.over or viewer.view == "controls" else 5
        return Screen(classes, room.version, parts, over=held.over, refresh=refresh)


def _scene(db: Database, room: Room, held: Tournament) -> Scene:
    heat, stage = held.heat, held.show.stage
    if source := entering.code_of(db, room, held, held.show.code_of):
        parts = {"code": Part("course/tournament/code.html", (held.module, source))}
        return Scene(_("Someone's %(file)s", file=held.module + ".py"), "", parts)
    if held.over:
        parts = {"winners": Part("course/tournament/podium.html", tables.podium(room, held))}
        return Scene(_(TITLES[held.module]), tables.unit(held), parts)
    if isinstance(heat, GemsHeat):
        scene = gems.warm_up if stage == "warm-up" else gems.race
        return scene(room, held, heat, records_of(db, room, held))
    assert isinstance(heat, DuelHeat)
    if stage == "warm-up":
        return duel.league(room, held, heat, records_of(db, room, held))
    return duel.table(room, held, heat) if stage == "table" else duel.final(room, held, heat)


def _projector(db: Database, room: Room, held: Tournament, viewer: Viewer) -> Parts:
    scene, is_host = _scene(db, room, held), viewer.view == "projector"
    parts = {"heading": _heading(held, scene.title, scene.detail), **scene.parts}
    if is_host:
        parts["onward"] = _buttons(room, held, back=None)
    if held.show.stage in ("warm-up", "podium"):
        way_in = people.invitation(room, viewer.sites, is_host)
        parts["corner"] = Part("screens/projector/corner.html", way_in)
    asks = is_host and bool(held.heat.results) and not (held.over or held.show.paused)
    return parts | {
        "cue": Part("course/tournament/cue.html", Cue(room.id, held.cue, scene.seconds, asks))
    }


def _heading(held: Tournament, title: str, detail: str = "") -> Part:
    detail = _("Paused") if held.show.paused else detail
    heading = Heading(title, detail, len(held.heat.results), held.heat.size)
    return Part("course/tournament/heading.html", heading)


def _buttons(room: Room, held: Tournament, back: str | None) -> Part:
    buttons = Buttons(
        room_id=room.id,
        module=held.module,
        has_house_bots=held.has_house_bots,
        scene=held.scene,
        over=held.over,
        paused=held.show.paused,
        is_working=bool(held.heat.waiting),
        shows_code=held.show.code_of is not None,
        back=back,
        ending=None if held.over else held.number,
    )
    return Part("course/tournament/onward.html", buttons)


def _controls(room: Room, held: Tournament) -> Parts:
    """Controls may be seen by the class too, so they have no scores. The class's page does."""
    authors = []
    for seat in room.players.values():
        entrant = held.entrant_at(room, seat)
        result = None if entrant is None else held.heat.result_of(entrant)
        name, has_a_fault = seat.name or seat_name(room, seat), bool(result and result.trouble)
        if entrant is not None or not seat.away:
            authors.append(Author(seat.number, name, entrant is not None, has_a_fault))
    register = room.id, held.module, held.over, people.door(room), tuple(authors)
    return {
        "heading": _heading(held, _(TITLES[held.module])),
        "onward": _buttons(room, held, back="controls"),
        "authors": Part("course/tournament/authors.html", register),
    }
