"""A player's screen: the board, and controls that are theirs alone."""

from typing import NamedTuple

from webapp.kinds import kind_of
from webapp.model import Game, Seat, Side, Table
from webapp.screens import question, shared
from webapp.screens.parts import Screen, Viewer


class Controls(NamedTuple):
    """All that is personal on a player's screen."""

    seat: int
    game_id: str
    turn: int
    moved: int  # the step whose move these controls show
    side: Side  # the side that this player moves now, or follows
    action: str
    score: int
    place: int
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
        return Screen("lobby", table.version, parts, live=True, waiting=True)
    standing = standing or table.standings[0]  # watching the computer play
    game = standing.game
    may_move = seat.number in game.movers and table.paused_at is None
    side = game.sides[game.movers[seat.number]] if may_move else standing.side
    moved = game.latest.get(side.key, game.steps[0]) if game.turns.at_once else game.last
    me = Controls(
        seat.number,
        game.id,
        game.turns.number,
        moved.number,
        side,
        kind_of(game.setup).action(game, side.key),
        standing.score,
        standing.place,
        may_move,
        table.is_host(viewer.person),
        table.over,
        viewer.selected,
        viewer.hint and table.gives_hints and not game.turns.over,
    )
    parts = {
        "status": shared.status(table, game),
        **shared.board_parts(table, game, viewer.selected, me.hint),
        **question.for_player(table, game, side.key, may_move, table.is_demo_of(viewer.person)),
        "controls": shared.part("screen/controls.html", me, table, game, me=me),
        **({} if table.solo else {"scores": shared.scores(table, game)}),
        "log": shared.log(table, game),
        **shared.python_if_open(table, game, viewer),
        **shared.ending(table),
        "rules": shared.rules(table),
    }
    return Screen(
        f"play {kind_of(game.setup).name}{' room' if table.room else ''}",
        table.version,
        parts,
        game.id,
        game.last.number,
        game.turns.over,
        live=bool(table.room) or _moves_by_itself(table, game),
        waiting=not may_move and (bool(table.room) or not table.over),
    )


def _moves_by_itself(table: Table, game: Game) -> bool:
    computer = any(not side.seats for side in game.sides.values())
    timed = table.deadline or any(table.turn_ends(game, side) for side in game.turns.waiting)
    return not table.over and bool(computer or timed)
