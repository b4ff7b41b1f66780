"""What every view reaches for: the app's objects, and the table that a person may touch."""

from flask import abort, current_app, request

from webapp.games.kind import AnyKind, Shelf
from webapp.games.registry import Games
from webapp.model import NoSuchTable, Person, Table
from webapp.screens.feed import Feed
from webapp.screens.screens import Screens
from webapp.server import network
from webapp.tables.tables import Tables
from webapp.web.limits import Limits
from webapp.web.repeats import Repeats
from webapp.web.visitor import current_person


def tables() -> Tables:
    found: Tables = current_app.extensions["tables"]
    return found


def screens() -> Screens:
    found: Screens = current_app.extensions["screens"]
    return found


def limits() -> Limits[Feed]:
    found: Limits[Feed] = current_app.extensions["limits"]
    return found


def repeats() -> Repeats:
    found: Repeats = current_app.extensions["repeats"]
    return found


def games() -> Games:
    found: Games = current_app.extensions["games"]
    return found


def kind_named(name: str) -> AnyKind:
    return games().by_name.get(name) or abort(404)


def kind_at(table: Table) -> AnyKind:
    if screens().activity_at(table):
        abort(404)  # a game's route, at a room that plays none
    return games().kind_of(table.plan.setup)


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
