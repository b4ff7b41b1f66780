"""A player's screen: what everyone at the game shares, and the parts that are theirs alone."""

from typing import NamedTuple

from webapp.kind import Player, scene_of
from webapp.model import Game, Room, Seat, Side
from webapp.rooms import timers, tokens, votes
from webapp.rooms.looks import Look, look_of, seat_name
from webapp.screens import shared, teams
from webapp.screens.drawing import Drawing
from webapp.screens.viewing import SOON, Screen, Viewer
from webapp.web.painter import Part


class Waiting(NamedTuple):
    room_id: str
    name: str
    room: str
    token: Look | None  # while they can pick it
    hats: tuple[str, ...]  # that it can wear
    pin: str  # until they have said that they know it
    links: tuple[Part, ...]
    team: Look | None  # whose token they play with, so there is none to pick


class Me(NamedTuple):
    side: Look
    name: str
    go: bool
    score: int
    score_sentence: str
    crowns: int
    team: Part | None


def has_a_game(room: Room, seat: Seat) -> bool:
    """Whether someone has a side, or is the host and watches the computer play."""
    watches = seat.person == room.host and room.round.standings
    return bool(room.round.standing_of(seat.number) or watches)


def screen(drawing: Drawing, seat: Seat, viewer: Viewer) -> Screen:
    room, played, kind = drawing.room, drawing.round, drawing.kind
    place, side, score, game = played.standing_of(seat.number) or played.standings[0]
    movers = played.movers(game)
    to_move, may_move = seat.number in movers, played.turn_of(seat.number) is not None
    side = game.sides[movers[seat.number]] if may_move else side
    hint = viewer.hint and room.hints and not game.turns.over
    scene = scene_of(room, game, viewer.selected, hint)
    player = Player(seat.person, side, to_move, may_move, lambda: drawing.overview)

    parts = {
        "turn": Part("screens/player/turn.html", (game.id, game.turns.number)),
        **drawing.of(game),
        **(kind.shared_parts(scene) if viewer.selected or hint else {}),
        **kind.own_parts(scene, player),
    }
    own = _own_line(drawing, game, side)
    actions, again = parts.pop("actions", None), parts.pop("again", shared.again(room))
    mode, is_host = played.plan.mode, room.is_host(seat.person)
    classes = ["play", kind.about.name, mode.name, *drawing.about.classes]
    if own and game.last.side == side.key:
        classes.append("just-moved")
    if room.is_shared:
        look, go = look_of(room, side), may_move and not (mode.at_once or mode.game_each)
        classes += ["room", *(["my-turn"] if go else [])]
        name = seat_name(room, seat) if side.members[1:] else look.name
        crowns, team = game.state.crowns().get(side.key, 0), shared.team(room, side)
        me = Me(look, name, go, score, drawing.about.score_sentence, crowns, team)
        parts["me"] = Part("screens/player/me.html", me)
        if not (mode.as_one or (mode.game_each and played.plan.teams)):  # they win as a group
            parts["place"] = Part("screens/player/place.html", (place, len(played.standings)))
    with_python = drawing.about.offers_python or is_host
    classes += drawing.python_classes(is_host and viewer.python)
    if is_host and played.clock.paused:
        actions = Part("screens/resume.html", room.id)
    buttons = own, actions, again if is_host and played.over else None
    parts["actions"] = Part("screens/player/actions.html", buttons)
    return Screen(
        " ".join(classes),
        room.version,
        {**parts, **(drawing.python(game, viewer) if with_python else {})},
        game.id,
        game.last.number,
        shared.has_finished(room, game),
        live=room.is_shared or _moves_by_itself(room, game),
        refresh=_refresh(room, game, side.key, may_move),
    )


def _own_line(drawing: Drawing, game: Game, side: Side) -> Part | None:
    """A player's latest step stays on show, where others' moves would push it out of the log."""
    step = game.latest.get(side.key)
    if step is None or all(other.seats == side.seats for other in game.sides.values()):
        return None
    line = shared.line_of(drawing.room, game, step, drawing.kind)
    return Part("screens/player/own.html", line) if line.words else None


def lobby(drawing: Drawing, seat: Seat, links: tuple[Part, ...]) -> Screen:
    room = drawing.room
    number = None if drawing.round.games else tokens.by_seat(room).get(seat.number)
    team = (
        teams.look(drawing.round.teams[seat.number]) if seat.number in drawing.round.teams else None
    )
    token = None if number is None or team else tokens.look(room, seat, number)
    pin, hats = "" if seat.knows_pin else seat.pin, tokens.hats(room)
    card = Waiting(room.id, seat_name(room, seat), room.name, token, hats, pin, links, team)
    parts = {"waiting": Part("screens/player/waiting.html", card), "rules": drawing.rules}
    classes = " ".join(["lobby", *drawing.python_classes(is_open=False)])
    return Screen(classes, room.version, parts, refresh=SOON)


def _refresh(room: Room, game: Game, side: str, may_move: bool) -> int | None:
    if not may_move:
        return SOON if room.is_shared or not room.round.over else None
    ends = room.round.clock.deadline, timers.turn_ends(room, game, side)
    left = [countdown.left + 1 for countdown in shared.countdowns(*ends)]
    left += [5] if votes.voters(room, game) else []  # teammates may move without this player
    # Often enough to show a clock running, unless that would wipe a half-typed answer.
    return min(left if game.state.wait(side).forfeit else [*left, 5]) if left else None


def _moves_by_itself(room: Room, game: Game) -> bool:
    computer = any(not side.seats for side in game.sides.values())
    return timers.is_timed(room) or (computer and not room.round.over)
