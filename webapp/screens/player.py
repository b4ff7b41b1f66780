"""A player's screen: what everyone at the game shares, and controls that are theirs alone."""

from functools import lru_cache
from typing import NamedTuple

from webapp.kinds import kind_of
from webapp.model import Game, Seat, Side, Table
from webapp.screens import question, shared
from webapp.screens.parts import Part, Root, Screen, Viewer


class Controls(NamedTuple):
    """What one player can do now."""

    game_id: str
    turn: int
    moved: int  # the step whose move these controls show
    side: Side  # the side that this player moves now, or follows
    action: str
    score: int
    may_move: bool
    host: bool
    over: bool
    selected: str
    hint: bool


def screen(table: Table, seat: Seat, viewer: Viewer) -> Screen:
    standing = table.standing_of(seat)
    if standing is None and not (seat.person == table.host and table.standings):
        parts = {"waiting": shared.part("room/waiting.html", seat, table, None, seat=seat)}
        parts["rules"] = shared.rules(table)
        return Screen(Root("lobby", table.version, live=True), parts, waiting=True)
    standing = standing or table.standings[0]  # watching the computer play
    game = standing.game
    may_move = seat.number in game.movers and table.paused_at is None
    side = game.sides[game.movers[seat.number]] if may_move else standing.side
    moved = game.latest.get(side.key, game.steps[0]) if game.turns.at_once else game.last
    me = Controls(
        game.id,
        game.turns.number,
        moved.number,
        side,
        kind_of(game.setup).action(game, side.key),
        standing.score,
        may_move,
        table.is_host(viewer.person),
        table.over,
        viewer.selected,
        viewer.hint and table.gives_hints and not game.turns.over,
    )
    root, before, after = _common(table, game)
    parts = dict(before)
    if me.selected or me.hint:
        parts |= shared.board_parts(table, game, me.selected, me.hint)
    parts |= question.for_player(table, game, side.key, may_move, table.is_demo_of(viewer.person))
    if table.room:
        go = may_move and table.plan.way == "turns"
        key = (seat.number, side, standing.score, standing.place, go, table.round)
        about = {"seat": seat, "side": side, "standing": standing, "go": go}
        parts["me"] = shared.part("room/me.html", key, table, game, **about)
    parts["controls"] = shared.part("screen/controls.html", me, table, game, me=me)
    parts |= after
    parts |= shared.python_if_open(table, game, viewer)
    return Screen(root, parts, waiting=not may_move and (bool(table.room) or not table.over))


Common = tuple[Root, dict[str, Part], dict[str, Part]]
"""The root element, the parts that come before a player's own, and those that come after."""


def _common(table: Table, game: Game) -> Common:
    """A whole class asks for this after every move, so it is worked out once."""
    known = _common_by_game(table.id, table.version)
    if game.id not in known:
        root = Root(
            f"play {kind_of(game.setup).name}{' room' if table.room else ''}",
            table.version,
            game.id,
            game.last.number,
            game.turns.over,
            live=bool(table.room) or _moves_by_itself(table, game),
        )
        before = {"status": shared.status(table, game), **shared.board_parts(table, game)}
        after = {} if table.solo else {"scores": shared.scores(table, game)}
        after |= {"log": shared.log(table, game), **shared.ending(table)}
        known[game.id] = root, before, after | {"rules": shared.rules(table)}
    return known[game.id]


@lru_cache(maxsize=8)
def _common_by_game(table_id: str, version: int) -> dict[str, Common]:
    return {}


def _moves_by_itself(table: Table, game: Game) -> bool:
    computer = any(not side.seats for side in game.sides.values())
    timed = table.deadline or any(table.turn_ends(game, side) for side in game.turns.waiting)
    return not table.over and bool(computer or timed)
