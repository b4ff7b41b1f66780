"""A room's results, as a spreadsheet."""

from collections.abc import Iterator
from dataclasses import replace

from flask import Blueprint, Response

from webapp.model import Table
from webapp.store import tables as store
from webapp.tables.looks import name_of
from webapp.tables.rooms import room_of
from webapp.views.context import hosted, kind_at, tables
from webapp.web import spreadsheet
from webapp.web.language import _
from webapp.web.replies import download

bp = Blueprint("results", __name__, url_prefix="/t/<table_id>")


@bp.get("/results.csv")
def scores(table_id: str) -> Response:
    table = hosted(table_id)
    name = f"serps-i-joies-{room_of(table).code}.csv"
    return download(spreadsheet.to_csv(_rows(table)), name, "text/csv")


def _rows(table: Table) -> Iterator[list[str | int]]:
    """A row for each person in each round, under the name that they typed."""
    yield [
        _("Game"),
        _("Place"),
        _("Name"),
        _("Shown as"),
        _(kind_at(table).about.score_label),
    ]
    # Whoever has been removed since still played the games that they finished.
    everyone = replace(table, seats=tuple(replace(seat, status="in") for seat in table.seats))
    for number in range(table.round + 1):
        played = store.load_round(tables().db, everyone, number)
        for standing in played.standings:
            shown = name_of(played, standing.side)
            typed = [
                table.seats[seat].name or table.seats[seat].alias for seat in standing.side.seats
            ]
            for name in typed or [shown]:
                yield [number + 1, standing.place, name or shown, shown, standing.score]
