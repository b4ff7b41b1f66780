"""The projector's screen: the lobby, and then the board or the leaderboard."""

from typing import NamedTuple

from webapp.games.kind import About, scene_of
from webapp.model import Game, Mode, Side, Table
from webapp.screens import shared
from webapp.screens.drawing import Drawing
from webapp.screens.viewing import SOON, Screen, Viewer
from webapp.server.network import Site
from webapp.tables import tokens
from webapp.tables.looks import Look, look_of, nth_side, seat_name
from webapp.tables.rooms import is_unused, room_of
from webapp.web.painter import Part, Parts

NAMED = 7  # of those who are waited for


class Invitation(NamedTuple):
    table_id: str
    code: str
    name: str
    locked: bool
    site: Site
    sites: tuple[Site, ...]  # to choose from, for the host
    offers_a_switch: bool = False  # beside the code, as a full ending leaves no other space


def invitation(table: Table, sites: tuple[Site, ...], host: bool = True) -> Invitation:
    """With the address that the host chose while it still exists, or else the likeliest."""
    room = room_of(table)
    site = next((site for site in sites if site.url == room.site), sites[0])
    return Invitation(table.id, room.code, room.name, room.locked, site, sites if host else ())


class Classes(NamedTuple):
    table_id: str
    classes: tuple[tuple[str, str], ...]


def classes(table: Table, viewer: Viewer) -> Part | None:
    """A new room offers to make way for one of its host's classes."""
    if viewer.classes and viewer.person == table.host and is_unused(table):
        return Part("screens/wall/classes.html", Classes(table.id, viewer.classes))
    return None


class Gathering(NamedTuple):
    table_id: str
    about: About
    mode: Mode
    summary: tuple[tuple[str, str], ...]
    names: tuple[tuple[int, str, Side], ...]  # by seat, with its token
    locked: bool
    host: bool
    named: bool
    adjourned: bool
    classes: Part | None


class Awaited(NamedTuple):
    sides: tuple[Look, ...]
    waiting: int


def screen(drawing: Drawing, viewer: Viewer) -> Screen:
    table, about, host = drawing.table, drawing.about, viewer.view == "wall"
    way_in = invitation(table, viewer.sites, host)
    if not table.games or table.adjourned:
        lobby = Gathering(
            table.id,
            about,
            table.plan.mode,
            drawing.explanation.summary,
            tuple(
                (number, seat_name(table, table.seats[number]), nth_side(token))
                for number, token in tokens.by_seat(table).items()
            ),
            way_in.locked,
            host,
            bool(way_in.name),
            table.adjourned,
            classes(table, viewer),
        )
        parts = {
            "invitation": Part("screens/wall/invitation.html", way_in),
            "gathering": Part("screens/wall/gathering.html", lobby),
            "rules": drawing.rules,
        }
        return Screen("lobby wall", table.version, parts, refresh=None if host else SOON)

    game = on_show(table, leader=viewer.python)  # the Python view needs a board
    parts = {
        "corner": Part(
            "screens/wall/corner.html", way_in._replace(offers_a_switch=table.over and host)
        )
    }
    parts |= _board(drawing, game, viewer) if game else _race(drawing)
    if table.over and host:
        parts["actions"] = shared.again(table)
    teams = " teams" if game and any(side.seats[1:] for side in game.sides.values()) else ""
    at_once = " at-once" if game and game.turns.at_once else ""
    own_pace = " own-pace" if table.plan.mode == "own-pace" else ""
    return Screen(
        f"wall {about.name if 'board' in parts else 'race'}{teams}{at_once}{own_pace}",
        table.version,
        parts,
        game.id if game else "",
        game.last.number if game else sum(game.last.number for game in table.games),
        table.over,
        refresh=None if table.over else SOON,
    )


def on_show(table: Table, leader: bool) -> Game | None:
    """In a race, the board that the host put on the wall, or else the leader's if wanted."""
    if not table.plan.has_a_game_each:
        return table.games[0]
    spotlight = room_of(table).spotlight if table.plan.mode == "race" else None
    seat = None if spotlight is None or table.over else table.players.get(spotlight)
    if standing := seat and table.standing_of(seat):
        return standing.game
    return table.standings[0].game if leader and table.standings else None


def _board(drawing: Drawing, game: Game, viewer: Viewer) -> Parts:
    table, turns = drawing.table, game.turns
    awaited = Part("screens/wall/moves_left.html", game.state.moves_left)
    if turns.at_once and not turns.over:
        sides = tuple(look_of(table, game.sides[key]) for key in turns.waiting[:NAMED])
        awaited = Part("screens/wall/awaited.html", Awaited(sides, len(turns.waiting)))
    own = drawing.kind.own_parts(scene_of(table, game), "wall")
    parts = {**drawing.of(game), "awaited": awaited, **own, **drawing.python(game, viewer)}
    team = not turns.over and shared.team(table, game.sides[turns.waiting[0]])
    return parts | {"team": team} if team else parts


def _race(drawing: Drawing) -> Parts:
    table, about = drawing.table, drawing.about
    own = drawing.kind.overview(table)
    leaderboard = Part("screens/wall/leaderboard.html", shared.ranking(table, about))
    return {
        "rules": drawing.rules,
        "status": Part("screens/wall/race.html", shared.race_status(table)),
        **({} if "board" in own else {"leaderboard": leaderboard}),
        **({"ending": shared.ending(table, about)} if table.over else {}),
        **own,
    }
