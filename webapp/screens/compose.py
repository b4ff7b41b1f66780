"""Decides who may see which screen."""

from webapp.model import Table
from webapp.screens import controls, player, wall
from webapp.screens.parts import Screen, Viewer
from webapp.tables.tables import NoSuchTable


def compose(table: Table, viewer: Viewer, shown: Screen | None = None) -> Screen:
    """Checked anew for every update, so that whoever is removed stops getting them."""
    seat = table.seat_of(viewer.person)
    if seat and shown and (screen := player.after_a_classmates_move(table, seat, shown)):
        return screen
    host = table.is_host(viewer.person)
    match viewer.view:
        case "play" if seat and seat.status != "removed":
            return player.screen(table, seat, viewer)
        case "wall" if table.room and host:
            return wall.screen(table, viewer)
        case "watch" if table.room:  # its key was checked on the way in
            return wall.screen(table, viewer)
        case "desk" if table.room and host:
            return controls.screen(table, viewer)
    raise NoSuchTable
