"""The places and scores on a class's page, for the rounds that no feature has a column for."""

from collections.abc import Collection

from webapp.columns import ResultCell, ResultColumn, ResultGroup, player_of
from webapp.kind import About
from webapp.model import Room
from webapp.store import history
from webapp.store import rooms as store
from webapp.views.context import registry, rooms
from webapp.web import dates
from webapp.web.language import _


def of_rounds(room: Room, but: Collection[int]) -> ResultGroup:
    """Read a room's rounds, which is slow work."""
    columns = []
    with rooms().db.snapshot() as db:
        for number, opening in history.openings(db, room.id).items():
            if number not in but:
                then = store.as_it_was(db, room, number, depth=1)
                about = registry().kind_of(opening.setup).about
                columns.append(_column(then, about, opening.last.turn_began))
    return ResultGroup(key="games", title=_("Games"), columns=tuple(columns))


def _column(then: Room, about: About, began: float) -> ResultColumn:
    played, label = then.round, _(about.score_label)
    cells = {
        player_of(then, seat, side): _cell(None if played.plan.mode.as_one else place, label, score)
        # The best comes last, so it stays for a pupil who turned out to have had two seats.
        for place, side, score, _game in reversed(played.standings)
        for seat in played.members_of(side)
    }
    name = f"{dates.for_a_sheet(began)} · {_(about.title)}"
    return ResultColumn(
        title=_(about.title),
        detail="" if played.over else _("Unfinished"),
        when=began,
        labels=(f"{name} · {_('Place')}", f"{name} · {label}"),
        cells=cells,
    )


def _cell(place: int | None, label: str, score: int) -> ResultCell:
    if place is None:
        return ResultCell(str(score), label, values=("", score))
    return ResultCell(_("No. %(place)s", place=place), f"{label}: {score}", values=(place, score))
