"""The lists of bots that the class sees: the line-up, a leaderboard and the podium."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from core.bots.heats import DuelHeat, Standing
from webapp.course.tournament import gains, naming
from webapp.course.tournament.activity import Tournament
from webapp.course.tournament.naming import Bot
from webapp.model import Room
from webapp.rooms import names
from webapp.web.language import _
from webapp.web.painter import Part

RUNNERS_UP = 4  # under the podium


class Row(NamedTuple):
    entrant: int
    place: int
    bot: Bot
    score: str
    share: float = 1  # of the best score


class Podium(NamedTuple):
    steps: tuple[tuple[Row, ...], ...]  # those who share each of the first three places
    runners_up: tuple[Row, ...]
    best_pupil: Bot | None  # if a house bot has won
    improved: int
    is_a_duel: bool


def figure(held: Tournament, score: float) -> str:
    return f"{score:.0f}%" if isinstance(held.heat, DuelHeat) else f"{score:.0f}"


def rows(held: Tournament, table: Sequence[Standing], bots: Mapping[int, Bot]) -> tuple[Row, ...]:
    """The bars are drawn to the heat's best score, so in a race they grow towards it."""
    best = max((it.score for it in held.heat.table), default=0)
    return tuple(
        Row(entrant, place, bots[entrant], figure(held, score), round(score / (best or 1), 3))
        for place, entrant, score in table
    )


def named_rows(room: Room, held: Tournament, table: Sequence[Standing]) -> tuple[Row, ...]:
    return rows(held, table, {it.entrant: naming.bot_of(room, held, it.entrant) for it in table})


def leaderboard(shown: Sequence[Row]) -> Part:
    return Part("course/tournament/leaderboard.html", tuple(shown))


def line_up(room: Room, held: Tournament) -> Part:
    """List every bot by name, with whether it has played."""
    played = {result.entrant for result in held.heat.results}
    bots = [(naming.bot_of(room, held, it), it in played) for it in range(held.heat.size)]
    bots.sort(key=lambda it: names.bare(it[0].name))
    return Part("course/tournament/line_up.html", tuple(bots))


def podium(room: Room, held: Tournament) -> Podium:
    standings = held.heat.standings
    named = named_rows(room, held, naming.winners(held, standings))
    steps = (tuple(tied) for place, tied in groupby(named, lambda it: it.place) if place <= 3)
    pupils = [it for it in standings if it.entrant in held.pupils_entrants]
    is_best_alone = len(pupils) > naming.BELOW and 1 < pupils[0].place < pupils[1].place
    return Podium(
        tuple(steps),
        tuple(it for it in named if it.place > 3)[:RUNNERS_UP],
        naming.bot_of(room, held, pupils[0].entrant) if is_best_alone else None,
        sum(gains.verdict(held, it.entrant) == "better" for it in pupils),
        isinstance(held.heat, DuelHeat),
    )


def unit(held: Tournament) -> str:
    """Say what a table's figures are."""
    if isinstance(held.heat, DuelHeat):
        return _("Games won in the league")
    return _("Mean points in %(count)s games", count=held.heat.deals)
