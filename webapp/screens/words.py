"""The names and sentences that every kind of game shares."""

from typing import NamedTuple

from core.game import Join, Leave, Skip, Start, Stop
from webapp.kinds import kind_of
from webapp.language import _
from webapp.looks import COLOURS
from webapp.model import Game, Seat, Side, Table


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
    best = table.standings[:8]
    if table.plan.way == "race":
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

    def name(key: str) -> str:
        return name_of(table, game.sides[key])

    lines = []
    for step in reversed(game.steps[-length:]):
        match step.move:
            case Start():
                line = _("The game begins.")
            case Skip():
                line = _("%(name)s misses a turn.", name=name(step.side))
            case Join():
                line = _("%(name)s joins the game.", name=name(step.side))
            case Leave():
                line = _("A player has left the game.")
            case Stop():
                line = _("The game has ended.")
            case _move:
                line = kind_of(game.setup).describe(step, name)
        lines.append(Line(step.number, game.sides.get(step.side), line))
    return lines
