"""What a bot is called in front of the class, and whose places the class may be told."""

from collections.abc import Sequence
from typing import NamedTuple

from core.bots.heats import Standing
from webapp.columns import pupil_at
from webapp.course.tournament.activity import Tournament
from webapp.model import Room
from webapp.rooms import tokens
from webapp.rooms.looks import Look, nth_side
from webapp.web.language import _

BELOW = 2  # bots, at least, under any that is named. If one were left, it would be the last


class Bot(NamedTuple):
    name: str
    token: Look | None = None  # of its author
    face: str = "own"  # which is shown if it has no token


def bot_of(room: Room, held: Tournament, entrant: int) -> Bot:
    if house := held.house_bot(entrant):
        return Bot(_(house.name), face=house.key)
    number = pupil_at(room, held.entrants[entrant].seat or 0).seat or 0
    if not (seat := room.players.get(number)):  # they have been removed
        return mystery()
    token = tokens.look(room, seat, number if seat.token is None else seat.token)
    return Bot(token.name, token)


def mystery(number: int | None = None) -> Bot:
    """Return a bot whose name is kept back. A number tells it from the others."""
    if number is None:
        return Bot(_("Mystery bot"))
    side, name = nth_side(number), _("Mystery bot %(number)s", number=number + 1)
    return Bot(name, Look(side.key, side.colour, side.shape, name))


def leaders(table: Sequence[Standing]) -> list[Standing]:
    """Return the upper half of a table, as far as it can be shown without telling who is last.

    >>> table = [Standing(place, entrant=place, score=0) for place in range(1, 9)]
    >>> len(leaders(table)), len(leaders(table[:3]))
    (4, 1)
    """
    return [it for it in table if it.place - 1 < len(table) / 2 and _below(it, table) >= BELOW]


def winners(table: Sequence[Standing]) -> list[Standing]:
    """Return the leaders of a final table: at least a sole winner, or everyone if all are level."""
    first = [it for it in table if it.place == table[0].place]
    return leaders(table) or (first if len(first) in (1, len(table)) else [])


def _below(row: Standing, table: Sequence[Standing]) -> int:
    return sum(other.place > row.place for other in table)


def cast(room: Room, held: Tournament) -> dict[int, Bot]:
    """Return the bots that the show closes in on, by entrant, and the pacers beside them.

    It takes two to compete. If fewer can be named, the best two both keep their names back.
    """
    named = leaders(held.heat.table)
    pacers = {it: bot_of(room, held, it) for it in range(held.heat.pacers)}
    if named[1:]:
        return pacers | {it.entrant: bot_of(room, held, it.entrant) for it in named}
    best_two = sorted(it.entrant for it in held.heat.table[:2])
    return pacers | {entrant: mystery(number) for number, entrant in enumerate(best_two)}
