"""The lists of bots that the class sees: the line-up, a leaderboard and the podium."""

from collections.abc import Mapping, Sequence
from itertools import groupby, takewhile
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
    is_a_finalist: bool = False


class Podium(NamedTuple):
    steps: tuple[tuple[Row, ...], ...]  # those who share each of the first three places
    runners_up: tuple[Row, ...]
    has_pacers: bool
    to_beat: Row | None  # the weakest pacer that is ahead of every pupil
    improved: int
    is_a_duel: bool


def figure(held: Tournament, score: float) -> str:
    return f"{score:.0f}%" if isinstance(held.heat, DuelHeat) else f"{score:.0f}"


def rows(held: Tournament, table: Sequence[Standing], bots: Mapping[int, Bot]) -> tuple[Row, ...]:
    """The bars are drawn to the heat's best score, so in a race they grow towards it."""
    heat = held.heat
    pace = heat.pace if any(it.entrant < heat.pacers for it in table) else []
    best = max((it.score for it in heat.table + pace), default=0) or 1
    finalists = heat.final[0].entrants if heat.final else ()
    return tuple(
        Row(it, place, bots[it], figure(held, score), round(score / best, 3), it in finalists)
        for place, it, score in table
    )


def with_pace(held: Tournament, table: Sequence[Standing]) -> list[Standing]:
    """Put the pacers among a table's rows."""
    return sorted([*table, *held.heat.pace], key=lambda it: -it.score)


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
    named = named_rows(room, held, naming.winners(standings))
    steps = (tuple(tied) for place, tied in groupby(named, lambda it: it.place) if place <= 3)
    unbeaten = takewhile(lambda it: not it.place, with_pace(held, held.heat.table))
    return Podium(
        tuple(steps),
        tuple(it for it in named if it.place > 3)[:RUNNERS_UP],
        bool(held.heat.pacers),
        next(reversed(named_rows(room, held, list(unbeaten))), None),
        sum(gains.verdict(held, it) == "better" for it in held.pupils_entrants),
        isinstance(held.heat, DuelHeat),
    )


def unit(held: Tournament) -> str:
    """Say what a table's figures are."""
    if isinstance(held.heat, DuelHeat):
        return _("Games won in the league")
    return _("Mean points in %(count)s games", count=held.heat.deals)
