"""The projector's screen: the lobby, and then the board or the leaderboard."""

from typing import NamedTuple

from webapp.kind import About, LobbyChoices, scene_of
from webapp.model import Game, Mode, Room
from webapp.rooms import pauses, tokens
from webapp.rooms.looks import Look, look_of, seat_name
from webapp.screens import people, shared, teams
from webapp.screens.drawing import Drawing
from webapp.screens.viewing import SOON, Screen, Viewer
from webapp.web.direction import isolated
from webapp.web.language import _
from webapp.web.painter import Part, Parts

NAMED = 7  # of those who are waited for
CROWD = 20  # from this many pupils, a lobby's teams need more of the screen


class Gathering(NamedTuple):
    room_id: str
    about: About
    choices: LobbyChoices
    summary: tuple[tuple[str, str], ...]
    names: tuple[tuple[int, str, Look], ...]  # by seat, with its token
    locked: bool
    host: bool
    named: bool
    cut_short: bool
    teams: Part | None  # in place of the names


class Modes(NamedTuple):
    room_id: str
    about: About
    choices: LobbyChoices
    mode: Mode


class Awaited(NamedTuple):
    sides: tuple[Look, ...]
    waiting: int


def screen(drawing: Drawing, viewer: Viewer) -> Screen:
    room, played, host = drawing.room, drawing.round, viewer.view == "projector"
    if not played.games or pauses.was_cut_short(room):
        return _lobby(drawing, viewer, host)
    game = on_show(room, leader=viewer.python)  # the Python view needs a board
    way_in = people.invitation(room, viewer.sites, host)
    corner = way_in._replace(offers_a_switch=played.over and host)
    parts = {"corner": Part("screens/projector/corner.html", corner)}
    parts |= _board(drawing, game, viewer) if game else _race(drawing)
    if played.over and host:
        parts["actions"] = shared.again(room)
    elif played.clock.paused == "idle" and host:
        parts["actions"] = Part("screens/resume.html", room.id)
    classes = ["projector", drawing.about.name if "board" in parts else "race"]
    classes += ["teams"] if game and any(side.members[1:] for side in game.sides.values()) else []
    classes += ["at-once"] if game and game.turns.at_once else []
    classes += [played.plan.mode.name] if played.plan.mode.unhurried else []
    classes += [*drawing.about.classes, *drawing.python_classes(viewer.python)]
    return Screen(
        " ".join(classes),
        room.version,
        parts,
        game.id if game else "",
        game.last.number if game else sum(game.last.number for game in played.games),
        played.over,
        refresh=None if played.over else SOON,
    )


def on_show(room: Room, leader: bool) -> Game | None:
    """Return the projector's game: the only one, the one that the host chose, or the leader's."""
    played = room.round
    if not played.plan.mode.game_each:
        return played.games[0]
    racing = played.plan.mode.is_race and not played.over
    if racing and played.spotlight is not None and (chosen := played.standing_of(played.spotlight)):
        return chosen.game
    return played.standings[0].game if leader and played.standings else None


def _lobby(drawing: Drawing, viewer: Viewer, host: bool) -> Screen:
    room = drawing.room
    names = tuple(
        (number, seat_name(room, room.seats[number]), tokens.look(room, room.seats[number], token))
        for number, token in tokens.by_seat(room).items()
    )
    lobby = Gathering(
        room.id,
        drawing.about,
        drawing.choices,
        drawing.explanation.summary,
        names,
        room.locked,
        host,
        bool(room.name),
        pauses.was_cut_short(room),
        teams.roster(room, drawing.about, host),
    )
    way_in = people.invitation(room, viewer.sites, host)
    parts = {
        "invitation": Part("screens/projector/invitation.html", way_in),
        "gathering": Part("screens/projector/gathering.html", lobby),
        "rules": drawing.rules,
    }
    if host and not lobby.cut_short:
        modes = Modes(room.id, drawing.about, drawing.choices, drawing.round.plan.mode)
        parts["modes"] = Part("screens/projector/modes.html", modes)
    classes = ["lobby", "projector", *drawing.python_classes(viewer.python)]
    classes += ["crowded"] if lobby.teams and len(names) >= CROWD else []
    return Screen(" ".join(classes), room.version, parts, refresh=None if host else SOON)


def _board(drawing: Drawing, game: Game, viewer: Viewer) -> Parts:
    room, turns = drawing.room, game.turns
    awaited = Part("screens/projector/moves_left.html", game.state.moves_left)
    if turns.at_once and not turns.over:
        sides = tuple(look_of(room, game.sides[key]) for key in turns.waiting[:NAMED])
        awaited = Part("screens/projector/awaited.html", Awaited(sides, len(turns.waiting)))
    own = drawing.kind.own_parts(scene_of(room, game), "projector")
    parts = {**drawing.of(game), "awaited": awaited, **own, **drawing.python(game, viewer)}
    if room.round.plan.mode.is_race:
        parts["status"] = _owner(room, game)
    team = not turns.over and shared.team(room, game.sides[turns.waiting[0]])
    return parts | {"team": team} if team else parts


def _owner(room: Room, game: Game) -> Part:
    """Say whose board is on show in a race, and their score, which the list may lack."""
    key, score = next(iter(game.state.scores().items()))
    side, stopped = look_of(room, game.sides[key]), shared.standstill(room)
    words = [isolated(side.name), _("%(points)s points", points=score)]
    words += [stopped.words] if stopped else []
    clocks = () if stopped else shared.round_clock(room)
    return Part("screens/status.html", shared.Status(" · ".join(words), clocks, side))


def _race(drawing: Drawing) -> Parts:
    room, about = drawing.room, drawing.about
    own = drawing.overview
    leaderboard = Part("screens/projector/leaderboard.html", shared.ranking(room, about))
    return {
        "rules": drawing.rules,
        "status": Part("screens/projector/race.html", shared.race_status(room)),
        **({} if "board" in own else {"leaderboard": leaderboard}),
        **({"ending": shared.ending(room, about)} if room.round.over else {}),
        **own,
        **drawing.afterwards,
    }
