"""A room's results, as a spreadsheet."""

from collections.abc import Iterator

from flask import Blueprint, Response

from core.game import Stop
from webapp.model import Game, Room, Round
from webapp.rooms.looks import name_of
from webapp.server import slow
from webapp.store import history
from webapp.views.context import hosted, registry, rooms
from webapp.web import dates, spreadsheet
from webapp.web.language import _
from webapp.web.replies import download

bp = Blueprint("results", __name__, url_prefix="/t/<room_id>")


@bp.get("/results.csv")
def scores(room_id: str) -> Response:
    room = hosted(room_id)
    name = f"serps-i-joies-{room.code}.csv"
    return download(slow.run(spreadsheet.to_csv, _rows(room)), name, "text/csv")


def _rows(room: Room) -> Iterator[list[str | int]]:
    """Yield a row for each person on each round's podium or below it, under their typed name."""
    with rooms().db.snapshot() as db:
        openings = history.openings(db, room.id)
        abouts = {n: registry().kind_of(game.setup).about for n, game in openings.items()}
        labels = {about.score_label for about in abouts.values()}
        label = _(labels.pop()) if len(labels) == 1 else _("Score")
        ranking = _("Game"), _("Place"), _("Name"), _("Shown as"), label, _("How it ended")
        yield [*ranking, _("Date"), _("What was played")]
        for then in history.rounds(db, room.id):
            played, number = then.round, then.round.number
            began = dates.for_a_sheet(openings[number].last.turn_began)
            for place, side, score, game in played.standings:
                shown = name_of(then, side)
                particulars = _ending(played, game), began, _(abouts[number].title)
                shown_place: str | int = "" if played.plan.mode.as_one else place
                members = [then.seats[n] for n in played.members_of(side)]
                for name in [seat.name or seat.alias for seat in members] or [shown]:
                    yield [number + 1, shown_place, name or shown, shown, score, *particulars]


def _ending(played: Round, game: Game) -> str:
    if not played.over:
        return _("Unfinished")
    finished = game.state.has_done_enough or (played.shared and played.shared.ends_the_round)
    if isinstance(game.last.move, Stop) and not finished:
        return _("Time ran out") if played.ran_its_time else _("Stopped by the host")
    return _("Played to the end")
