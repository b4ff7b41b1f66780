"""What every view reaches for: the tables, the person asking, and ways to reply."""

import io

from flask import Response, abort, current_app, redirect, request, send_file, session
from werkzeug import Response as Redirect

from webapp.games.snakes.shelf import Shelf
from webapp.model import Person, Table
from webapp.server import network
from webapp.tables.tables import NoSuchTable, Tables
from webapp.web.limits import Limits
from webapp.web.painter import Painter


def tables() -> Tables:
    found: Tables = current_app.extensions["tables"]
    return found


def painter() -> Painter:
    found: Painter = current_app.extensions["painter"]
    return found


def limits() -> Limits:
    found: Limits = current_app.extensions["limits"]
    return found


def current_person() -> Person:
    return str(session["person"])


def hosted(table_id: str) -> Table:
    """The room, if the person asking is its host."""
    table = tables().get(table_id)
    if table.room and table.is_host(current_person()):
        return table
    if table.seat_of(current_person()):
        abort(403)
    raise NoSuchTable


def seated(table_id: str) -> Table:
    """The table, if the person asking plays at it."""
    table = tables().get(table_id)
    seat = table.seat_of(current_person())
    if seat is None or seat.status != "in":
        raise NoSuchTable
    return table


def seated_or_host(table_id: str) -> Table:
    table = tables().get(table_id)
    return table if table.is_host(current_person()) else seated(table_id)


def shelf(owner: Person | None = None) -> Shelf:
    return Shelf(tables().db, owner or current_person())


def sites() -> tuple[network.Site, ...]:
    return network.sites(current_app.config, request.host_url.rstrip("/"))


def from_htmx() -> bool:
    return "HX-Request" in request.headers


def download(content: bytes, filename: str, mimetype: str) -> Response:
    return send_file(io.BytesIO(content), mimetype, as_attachment=True, download_name=filename)


def go_to(path: str) -> Redirect:
    """Send the browser to another page, whether a form or htmx asked."""
    if from_htmx():
        return Response(status=200, headers={"HX-Redirect": path})
    return redirect(path, 303)
