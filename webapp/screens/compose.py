"""Decides which parts each viewer's screen has."""

from dataclasses import dataclass
from typing import Any

from webapp.kinds import kind_of
from webapp.model import Game, Side, Table
from webapp.screens.parts import Part, Screen, Viewer
from webapp.tables.hall import NoSuchTable


@dataclass(frozen=True)
class Controls:
    """All that is personal on a player's screen."""

    game_id: str
    step: int
    turn: int
    side: Side | None  # the side that this player moves now, or follows
    score: int
    may_move: bool
    selected: str


def compose(table: Table, viewer: Viewer) -> Screen:
    seat = table.seat_of(viewer.person)
    if seat is None:
        raise NoSuchTable
    game = table.games[0]
    kind = kind_of(game.setup)
    parts = game_parts(table, game, viewer.selected)
    may_move = seat.number in game.movers
    standing = table.standing_of(seat)
    side = game.sides[game.movers[seat.number]] if may_move else standing.side if standing else None
    score = standing.score if standing else 0
    me = Controls(
        game.id, game.last.number, game.turns.number, side, score, may_move, viewer.selected
    )
    parts["controls"] = Part(
        "screen/controls.html", (me, table.revision), lambda: _about(table, game, me=me)
    )
    return Screen(
        f"play {kind.name}",
        table.version,
        parts,
        game.id,
        game.last.number,
        table.over,
        live=not table.over and any(not side.seats for side in game.sides.values()),
        waiting=not table.over and not may_move,
    )


def game_parts(table: Table, game: Game, selected: str = "") -> dict[str, Part]:
    """The parts that everyone who looks at a game shares."""
    kind = kind_of(game.setup)
    moment = (game.id, game.last.number, table.revision)

    def about() -> dict[str, Any]:
        return _about(table, game)

    parts = {
        "status": Part("screen/status.html", moment, about),
        "backdrop": Part(
            f"{kind.name}/backdrop.html",
            game.setup,
            lambda: {"drawing": kind.backdrop(game.setup)},
            fixed=True,
        ),
        "board": Part(
            f"{kind.name}/board.html",
            (moment, selected),
            lambda: _about(table, game, board=kind.board(game), selected=selected),
        ),
        "log": Part("screen/log.html", moment, about),
    }
    if not table.record_key:
        parts["scores"] = Part("screen/scores.html", (table.id, table.version), about)
    if table.over:
        parts["ending"] = Part("screen/ending.html", moment, about)
    return parts


def _about(table: Table, game: Game, **more: object) -> dict[str, Any]:
    return {"table": table, "game": game, "kind": kind_of(game.setup), **more}
