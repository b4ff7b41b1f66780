"""Notices, before any view, that a class is meeting and who has come."""

from flask import request, session, url_for
from flask.typing import ResponseReturnValue

from webapp.model import Table
from webapp.tables import classes
from webapp.views.context import limits, tables
from webapp.web.replies import go_to
from webapp.web.visitor import current_person

IN_THE_ROOM = ("play", "room", "controls", "pupils", "switching")  # reading a report is no lesson


def notice() -> ResponseReturnValue | None:
    table_id = (request.view_args or {}).get("table_id")
    if not table_id or request.blueprint not in IN_THE_ROOM:
        return None
    if table_id in tables().merged and "stream" not in request.args:
        return _forward(tables().get(tables().merged[table_id]))
    table, person = tables().get(table_id), current_person()
    seat = table.seat_of(person)
    plays = seat is not None and seat.status == "in"
    if plays or table.is_host(person):
        table = note_use(table)
    if seat and plays and table.seats[seat.number].away:
        limits().check_seats(table)
        tables().change(table_id, classes.arrive, seat.number)
        session.modified = True  # the cookie's 400 days start again
    return None


def note_use(table: Table) -> Table:
    """Looking can begin a lesson, but only doing something keeps one going."""
    quiet = classes.NOTED_EVERY if request.method == "POST" else classes.BREAK
    if classes.has_been_quiet(table, quiet):
        return tables().change(table.id, classes.note_use)
    return table


def _forward(table: Table) -> ResponseReturnValue | None:
    """A screen of a room that has made way for a class goes on to that class."""
    page = "controls.page" if request.endpoint == "controls.page" else "room.wall"
    return go_to(url_for(page, table_id=table.id)) if table.is_host(current_person()) else None
