"""The names and sentences that every kind of game shares."""

from functools import lru_cache
from typing import NamedTuple

from core.game import Join, Leave, Skip, Start, Stop
from webapp.games import kind_of
from webapp.model import Game, Seat, Side, Step, Table
from webapp.tables.looks import COLOURS
from webapp.web import language
from webapp.web.language import _

LISTED = 8  # sides, in the list of scores


def name_of(table: Table, side: Side) -> str:
    members = [table.players[number] for number in side.seats if number in table.players]
    if len(members) > 1:
        return _("%(colour)s team", colour=_(COLOURS[side.colour]))
    if name := side.name or (members and table.name_of(members[0])):
        return name
    colour = _(COLOURS[side.colour])
    if not side.seats:
        computers = sum(not s.seats for game in table.games for s in game.sides.values())
        return _("Computer") if computers == 1 else _("Computer (%(colour)s)", colour=colour)
    return colour


def seat_name(table: Table, seat: Seat) -> str:
    """Someone who shared a game begun alone has typed no name."""
    return table.name_of(seat) or _("Host")


class Score(NamedTuple):
    side: Side
    name: str
    score: int
    leads: bool
    chance: float | None


def leaders(table: Table, game: Game, chances: dict[str, float]) -> list[Score]:
    """The best few. While everyone is level, nobody leads."""
    best = table.standings[:LISTED]
    if table.plan.mode == "race":
        leading = [standing.side.key for standing in table.standings if standing.place == 1]
    else:
        leading = game.state.leaders()
    leading = leading if len(leading) < len(table.standings) else []
    chances = {} if table.over else chances
    return [
        Score(side, name_of(table, side), score, side.key in leading, chances.get(side.key))
        for _place, side, score, _game in best
    ]


class Line(NamedTuple):
    step: int
    side: Side | None
    words: str


def log(table: Table, game: Game, length: int) -> list[Line]:
    """The latest steps in words, the newest first."""

    said, lines = _said(table.id, table.revision, game.id, language.current.get()), {}
    for step in reversed(game.steps[-length:]):
        side = game.sides.get(step.side)
        lines[step.number] = said.get(step.number) or Line(
            step.number, side, _say(table, game, step)
        )
    said.clear()
    said.update(lines)
    return list(lines.values())


@lru_cache(maxsize=256)
def _said(table_id: str, revision: int, game_id: str, spoken: str) -> dict[int, Line]:
    """A log's lines by step. Only the newest is ever new."""
    return {}


def _say(table: Table, game: Game, step: Step) -> str:
    def name(key: str) -> str:
        return name_of(table, game.sides[key])

    match step.move:
        case Start():
            return _("The game begins.")
        case Skip():
            return _("%(name)s misses a turn.", name=name(step.side))
        case Join():
            return _("%(name)s joins the game.", name=name(step.side))
        case Leave():
            return _("A player has left the game.")
        case Stop():
            return _("The game has ended.")
    return kind_of(game.setup).describe(step, name)
