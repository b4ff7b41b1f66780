"""A round in Controls: starting and stopping it, and moving for whoever holds it up."""

from typing import NamedTuple

from webapp.kind import About, LobbyChoices, scene_of
from webapp.model import Game, Mode, Reason, Seat
from webapp.rooms import votes
from webapp.rooms.looks import Look, look_of, name_of
from webapp.screens import people, shared, teams
from webapp.screens.drawing import Drawing
from webapp.screens.viewing import Screen
from webapp.web.painter import Part

FEW = 5


class Due(NamedTuple):
    """A move that the host can make for someone. Without a side, it is for all who are awaited."""

    game_id: str
    turn: int
    side: str
    forfeits: bool


class Running(NamedTuple):
    room_id: str
    about: About
    mode: Mode
    choices: LobbyChoices
    code: str
    name: str
    status: Part | None  # none in the lobby
    paused: Reason | None
    due: Due | None
    again: Part | None


class Playing(NamedTuple):
    """Someone who is here, and how they are doing."""

    who: people.Named
    side: Look | None = None
    score: int = 0
    remark: str = ""
    team: str = ""
    due: Due | None = None
    on_the_projector: bool | None = None  # None where no board can be put there


class Players(NamedTuple):
    room_id: str
    about: About
    door: Part
    awaited: tuple[Playing, ...]  # again, at the top, once they are few
    playing: tuple[Playing, ...]


class Options(NamedTuple):
    room_id: str
    timer: int
    hints: bool | None  # None in a game that has none


def screen(drawing: Drawing) -> Screen:
    room, played, about = drawing.room, drawing.round, drawing.about
    game = played.games[0] if played.games else None
    status = None
    if game and played.plan.mode.game_each:
        status = Part("screens/projector/race.html", shared.race_status(room))
    elif game:
        status = shared.status(room, game, drawing.explanation.aim)
    due = _due(game, "") if game and (game.turns.at_once or votes.voters(room, game)) else None
    again = shared.again(room) if played.over else None
    heading = room.id, about, played.plan.mode, drawing.choices, room.code, room.name
    running = Running(*heading, status, played.clock.paused, due, again)
    playing = tuple(_playing(drawing, seat) for seat in room.present.values())
    awaited = tuple(each for each in playing if each.due)
    few = awaited if len(awaited) <= FEW < len(playing) else ()
    players = Players(room.id, about, people.door(room), few, playing)
    hints = room.hints if about.has_hints else None
    options = Options(room.id, played.plan.turn_seconds or 0, hints)
    roster = teams.roster(room, about, host=True)
    parts = {
        "running": Part("screens/controls/running.html", running),
        **(drawing.kind.own_parts(scene_of(room, game), "controls") if game else {}),
        **({"teams": Part("screens/controls/teams.html", roster)} if roster else {}),
        "pupils": Part("screens/controls/pupils.html", players),
        "options": Part("screens/controls/options.html", options),
    }
    return Screen("controls", room.version, parts, over=played.over)


def _playing(drawing: Drawing, seat: Seat) -> Playing:
    room, played = drawing.room, drawing.round
    who = people.named(room, seat)
    if (standing := played.standing_of(seat.number)) is None:
        return Playing(who)
    game, mode = standing.game, played.plan.mode
    awaited = seat.number in game.movers and not (mode.unhurried or game.state.has_done_enough)
    awaited = awaited and not votes.voters(room, game)  # a vote waits for nobody by name
    racing = mode.is_race and not played.over
    return Playing(
        who,
        look_of(room, standing.side),
        standing.score,
        drawing.kind.remark(game.state),
        team=name_of(room, standing.side) if standing.side.members[1:] else "",
        due=_due(game, game.movers[seat.number]) if awaited else None,
        on_the_projector=played.spotlight == seat.number if racing else None,
    )


def _due(game: Game, side: str) -> Due:
    forfeits = all(game.state.wait(key).forfeit for key in ([side] if side else game.turns.waiting))
    return Due(game.id, game.turns.number, side, forfeits)
