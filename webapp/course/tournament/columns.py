"""Tournaments on a class's page: a column for each heat that every bot has played."""

from collections import Counter
from statistics import fmean

from core.bots.heats import DuelHeat
from webapp.columns import ResultCell, ResultColumn, ResultGroup, pupil_at
from webapp.course.tournament import activity, gains, tables
from webapp.course.tournament.activity import Tournament
from webapp.model import Room
from webapp.server import slow
from webapp.views.context import rooms
from webapp.web.language import _


def of_tournaments(room: Room) -> ResultGroup:
    return slow.run(_group, room)


def _group(room: Room) -> ResultGroup:
    with rooms().db.snapshot() as db:
        heats = [it for it in activity.held_in(db, room) if it.heat.is_over]
    columns, so_far = [], Counter[str]()
    for held in heats:
        so_far[held.module] += 1
        columns.append(_column(room, held, so_far[held.module]))
    return ResultGroup(
        key="tournaments",
        title=_("Tournaments"),
        columns=tuple(columns),
        caveat=_(
            "A bot's figure is its mean points, or how often it beat the house bots at duels. "
            "▲ marks a gain that is more than luck."
        ),
    )


def _column(room: Room, held: Tournament, number: int) -> ResultColumn:
    """Its figures don't depend on who else entered, so that two heats can be compared."""
    strengths = {it.entrant: it.strength for it in held.heat.results}
    cells = {}
    for place, entrant, _score in reversed(held.heat.standings):  # so a pupil's best is kept
        if (seat := held.entrants[entrant].seat) is not None:
            has_gained = gains.verdict(held, entrant) == "better"
            cells[pupil_at(room, seat)] = ResultCell(
                tables.figure(held, strengths[entrant]) + (" ▲" if has_gained else ""),
                _("Place %(place)s", place=place),
                "high" if has_gained else "unknown",
                values=(round(strengths[entrant]), place),
            )
    title, heat = f"{held.module}.py", _("Heat %(number)s", number=number)
    unit = (
        _("Percentage won against the house bots")
        if isinstance(held.heat, DuelHeat)
        else _("Mean points")
    )
    own = [strengths[it] for it in held.pupils_entrants]
    return ResultColumn(
        title=f"{title} · {number}",
        when=held.began,
        labels=tuple(" · ".join([_("Tournaments"), title, heat, it]) for it in (unit, _("Place"))),
        cells=cells,
        whole_class=ResultCell(tables.figure(held, fmean(own)), _("Average")) if own else None,
    )
