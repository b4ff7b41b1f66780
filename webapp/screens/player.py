"""A player's screen: what everyone at the game shares, and the parts that are theirs alone."""

from typing import NamedTuple

from webapp.games.kind import Player, scene_of
from webapp.model import Game, Seat, Side, Table
from webapp.screens import shared
from webapp.screens.drawing import Drawing
from webapp.screens.viewing import SOON, Screen, Viewer
from webapp.tables import tokens
from webapp.tables.looks import Look, look_of, nth_side, seat_name
from webapp.tables.rooms import room_of
from webapp.web.painter import Part


class Waiting(NamedTuple):
    name: str
    code: str
    room: str
    asking: bool  # for a seat back
    may_get_it: bool
    table_id: str
    token: Side | None  # while they can pick it
    has_asked: bool  # so there may be mistakes to go over


class Me(NamedTuple):
    side: Look
    name: str
    go: bool
    score: int
    score_sentence: str
    crowns: int
    team: Part | None


def screen(drawing: Drawing, seat: Seat, viewer: Viewer) -> Screen:
    table, kind = drawing.table, drawing.kind
    standing = table.standing_of(seat)
    if standing is None and not (seat.person == table.host and table.standings):
        return _lobby(drawing, seat)
    place, side, score, game = standing or table.standings[0]  # or watching the computer play
    to_move, may_move = seat.number in game.movers, table.turn_of(seat.person) is not None
    side = game.sides[game.movers[seat.number]] if may_move else side
    hint = viewer.hint and table.gives_hints and not game.turns.over
    scene = scene_of(table, game, viewer.selected, hint)

    parts = {
        "turn": Part("screens/player/turn.html", (game.id, game.turns.number)),
        **drawing.of(game),
        **(kind.shared_parts(scene) if viewer.selected or hint else {}),
        **kind.own_parts(scene, Player(seat.person, side, to_move, may_move)),
    }
    own = _own_line(drawing, game, side)
    buttons = own, parts.pop("actions", None), parts.pop("again", shared.again(table))
    classes = ["play", kind.about.name, table.plan.mode]
    if own and game.last.side == side.key:
        classes.append("just-moved")
    if table.room:
        look, go = look_of(table, side), may_move and table.plan.mode == "turns"
        classes += ["room", *(["my-turn"] if go else [])]
        name = seat_name(table, seat) if side.seats[1:] else look.name
        crowns, team = game.state.crowns().get(side.key, 0), shared.team(table, side)
        me = Me(look, name, go, score, drawing.about.score_sentence, crowns, team)
        parts["me"] = Part("screens/player/me.html", me)
        parts["place"] = Part("screens/player/place.html", (place, len(table.standings)))
    with_python = drawing.about.pupils_see_python or table.is_host(seat.person)
    classes += [] if with_python else ["no-python"]
    may_restart = table.over and table.is_host(seat.person)
    parts["actions"] = Part("screens/player/actions.html", buttons if may_restart else buttons[:2])
    return Screen(
        " ".join(classes),
        table.version,
        {**parts, **(drawing.python(game, viewer) if with_python else {})},
        game.id,
        game.last.number,
        shared.has_finished(table, game),
        live=bool(table.room) or _moves_by_itself(table, game),
        refresh=_refresh(table, game, side.key, may_move),
    )


def _own_line(drawing: Drawing, game: Game, side: Side) -> Part | None:
    """A player's latest step stays on show, where others' moves would push it out of the log."""
    step = game.latest.get(side.key)
    if step is None or all(other.seats == side.seats for other in game.sides.values()):
        return None
    line = shared.line_of(drawing.table, game, step, drawing.kind)
    return Part("screens/player/own.html", line) if line.words else None


def _lobby(drawing: Drawing, seat: Seat) -> Screen:
    parts = {"waiting": waiting(drawing.table, seat), "rules": drawing.rules}
    classes = "lobby" if drawing.about.pupils_see_python else "lobby no-python"
    return Screen(classes, drawing.table.version, parts, refresh=SOON)


def waiting(table: Table, seat: Seat) -> Part:
    asking, may_get_it = seat.status == "asking", seat.claims in table.players
    room = room_of(table)
    number = None if table.games else tokens.by_seat(table).get(seat.number)
    token = None if number is None else nth_side(number)
    name = seat_name(table, seat)
    card = Waiting(name, room.code, room.name, asking, may_get_it, table.id, token, room.has_asked)
    return Part("screens/player/waiting.html", card)


def _refresh(table: Table, game: Game, side: str, may_move: bool) -> int | None:
    if not may_move:
        return SOON if table.room or not table.over else None
    left = [clock.left + 1 for clock in shared.clocks(table.deadline, table.turn_ends(game, side))]
    # Often enough to show a clock running, unless that would wipe a half-typed answer.
    return min(left if game.state.wait(side).forfeit else [*left, 5]) if left else None


def _moves_by_itself(table: Table, game: Game) -> bool:
    computer = any(not side.seats for side in game.sides.values())
    return table.is_timed or (computer and not table.over)
