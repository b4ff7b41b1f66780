"""A room's results, as a spreadsheet."""

from collections.abc import Iterator

from flask import Blueprint, Response

from core.game import Stop
from webapp.model import Game, Table
from webapp.server import slow
from webapp.store import history
from webapp.tables.looks import name_of
from webapp.tables.rooms import room_of
from webapp.views.context import games, hosted, kind_at, tables
from webapp.web import dates, spreadsheet
from webapp.web.language import _
from webapp.web.replies import download

bp = Blueprint("results", __name__, url_prefix="/t/<table_id>")


@bp.get("/results.csv")
def scores(table_id: str) -> Response:
    table = hosted(table_id)
    name = f"serps-i-joies-{room_of(table).code}.csv"
    return download(slow.run(spreadsheet.to_csv, _rows(table)), name, "text/csv")


def _rows(table: Table) -> Iterator[list[str | int]]:
    """A row for each person in each round's ranking, under the name that they typed."""
    with tables().db.snapshot() as db:
        openings = history.openings(db, table.id)
        abouts = {number: games().kind_of(game.setup).about for number, game in openings.items()}
        labels = {about.score_label for about in abouts.values() or [kind_at(table).about]}
        label = _(labels.pop()) if len(labels) == 1 else _("Score")
        ranking = _("Game"), _("Place"), _("Name"), _("Shown as"), label, _("How it ended")
        yield [*ranking, _("Date"), _("What was played")]
        for played in history.podiums(db, table.id):
            for place, side, score, game in played.standings:
                shown, ending = name_of(played, side), _ending(played, game)
                members = [played.players[n] for n in side.seats if n in played.players]
                began = dates.for_a_sheet(openings[played.round].last.turn_began)
                particulars = ending, began, _(abouts[played.round].title)
                for name in [seat.name or seat.alias for seat in members] or [shown]:
                    yield [played.round + 1, place, name or shown, shown, score, *particulars]


def _ending(table: Table, game: Game) -> str:
    if not table.over:
        return _("Unfinished")
    if isinstance(game.last.move, Stop) and not game.state.has_done_enough:
        return _("Stopped by the host or the clock")
    return _("Played to the end")
