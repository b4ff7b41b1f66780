"""The host's controls."""

from typing import NamedTuple

from webapp.games.kind import About, scene_of
from webapp.model import Game, Mode, Room, Seat, Table
from webapp.screens import shared
from webapp.screens.drawing import Drawing
from webapp.screens.viewing import Screen, Viewer
from webapp.screens.wall import Invitation, invitation
from webapp.tables.looks import Look, look_of, name_of, seat_name
from webapp.tables.rooms import room_of
from webapp.web.painter import Part

FEW = 5


class Due(NamedTuple):
    """A move that the host can make for someone. Without a side, it is for all who are awaited."""

    game_id: str
    turn: int
    side: str
    forfeits: bool


class Running(NamedTuple):
    table_id: str
    about: About
    mode: Mode
    code: str
    name: str
    status: Part | None  # none in the lobby
    paused: bool
    adjourned: bool
    due: Due | None
    again: Part | None


class Pupil(NamedTuple):
    seat: int
    name: str
    side: Look | None = None
    score: int = 0
    due: Due | None = None
    on_the_wall: bool | None = None  # None where no board can be put there
    asking: bool = False
    typed: str = ""  # their own name, while the class sees an animal's
    team: str = ""
    claims: str = ""  # the name of the seat that may be theirs


class Pupils(NamedTuple):
    table_id: str
    about: About
    door: Part
    awaited: tuple[Pupil, ...]  # again, at the top, once they are few
    playing: tuple[Pupil, ...]


class Door(NamedTuple):
    table_id: str
    claiming: tuple[Pupil, ...]
    removed: tuple[Pupil, ...]
    away: tuple[Pupil, ...]


class Settings(NamedTuple):
    room: Room
    way_in: Invitation
    timer: int | None = None  # where there are turns
    has_hints: bool = False
    has_answers: bool = False  # from earlier games


def screen(drawing: Drawing, viewer: Viewer) -> Screen:
    table, about, room = drawing.table, drawing.about, room_of(drawing.table)
    game = table.games[0] if table.games else None
    due = _due(game, "") if game and game.turns.at_once else None
    again = shared.again(table) if table.over else None
    paused = table.paused_at is not None
    status = shared.status(table, game, drawing.explanation.aim) if game else None
    if game and table.plan.has_a_game_each:
        status = Part("screens/wall/race.html", shared.race_status(table))
    heading = table.id, about, table.plan.mode, room.code, room.name
    running = Running(*heading, status, paused, table.adjourned, due, again)
    own = drawing.kind.own_parts(scene_of(table, game), "desk") if game else {}
    playing = tuple(_pupil(table, seat) for seat in table.present.values())
    awaited = tuple(pupil for pupil in playing if pupil.due)
    few = awaited if len(awaited) <= FEW < len(playing) else ()
    pupils = Pupils(table.id, about, door(table), few, playing)
    timer = table.plan.turn_seconds or 0
    earlier = table.round > 0 and not own
    settings = Settings(room, invitation(table, viewer.sites), timer, about.has_hints, earlier)
    parts = {
        "running": Part("screens/controls/running.html", running),
        **own,
        "pupils": Part("screens/controls/pupils.html", pupils),
        "settings": Part("screens/controls/settings.html", settings),
    }
    return Screen("desk", table.version, parts, over=table.over)


def door(table: Table) -> Part:
    """Those who ask for a seat back, those who have been put out, and those who haven't come."""
    claiming = tuple(_pupil(table, seat) for seat in table.seats if seat.claims in table.players)
    removed = tuple(_pupil(table, s) for s in table.seats if s.status == "removed" and s.person)
    away = tuple(_pupil(table, seat) for seat in table.players.values() if seat.away)
    return Part("screens/controls/door.html", Door(table.id, claiming, removed, away))


def _pupil(table: Table, seat: Seat) -> Pupil:
    pupil = Pupil(seat.number, seat_name(table, seat), asking=seat.status == "asking")
    if seat.name not in ("", pupil.name):
        pupil = pupil._replace(typed=seat.name)
    if seat.claims is not None and seat.claims in table.players:
        pupil = pupil._replace(claims=seat_name(table, table.players[seat.claims]))
    if (standing := table.standing_of(seat)) is None:
        return pupil
    game, racing = standing.game, table.plan.mode == "race" and not table.over
    unhurried = table.plan.mode == "own-pace" or game.state.has_done_enough
    awaited = seat.number in game.movers and not unhurried
    return pupil._replace(
        side=look_of(table, standing.side),
        team=name_of(table, standing.side) if standing.side.seats[1:] else "",
        score=standing.score,
        due=_due(game, game.movers[seat.number]) if awaited else None,
        on_the_wall=room_of(table).spotlight == seat.number if racing else None,
    )


def _due(game: Game, side: str) -> Due:
    forfeits = all(game.state.wait(key).forfeit for key in ([side] if side else game.turns.waiting))
    return Due(game.id, game.turns.number, side, forfeits)
