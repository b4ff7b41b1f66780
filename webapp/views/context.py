"""What every view reaches for: the app's objects, and the room that a person may touch."""

from flask import abort, current_app, request

from webapp.kind import AnyKind, Shelf
from webapp.model import NoSuchRoom, Person, Room
from webapp.registry import GameEntry, Registry
from webapp.rooms.people import People
from webapp.rooms.rooms import Rooms
from webapp.screens.feed import Feed
from webapp.screens.polls import Polls
from webapp.screens.screens import Screens
from webapp.server import network
from webapp.store import rooms as store
from webapp.web.limits import Limits
from webapp.web.repeats import Repeats
from webapp.web.visitor import current_person


def rooms() -> Rooms:
    found: Rooms = current_app.extensions["rooms"]
    return found


def people() -> People:
    found: People = current_app.extensions["people"]
    return found


def screens() -> Screens:
    found: Screens = current_app.extensions["screens"]
    return found


def limits() -> Limits[Feed]:
    found: Limits[Feed] = current_app.extensions["limits"]
    return found


def polls() -> Polls:
    found: Polls = current_app.extensions["polls"]
    return found


def repeats() -> Repeats:
    found: Repeats = current_app.extensions["repeats"]
    return found


def registry() -> Registry:
    found: Registry = current_app.extensions["registry"]
    return found


def game_named(name: str) -> GameEntry:
    return registry().games.get(name) or abort(404)


def game_at(room: Room) -> GameEntry:
    return registry().game_of(room.round.plan.setup)


def kind_at(room: Room) -> AnyKind:
    return registry().kind_of(room.round.plan.setup)


def hosted(room_id: str) -> Room:
    """Return a shared room, if the person asking is its host."""
    room = rooms().get(room_id)
    if room.is_shared and room.is_host(current_person()):
        return room
    if room.seat_of(current_person()):
        abort(403)
    raise NoSuchRoom


def seated(room_id: str) -> Room:
    """Return a room, if the person asking has a seat in it."""
    room = rooms().get(room_id)
    seat = room.seat_of(current_person())
    if seat is None or seat.status != "in":
        raise NoSuchRoom
    return room


def seated_or_host(room_id: str) -> Room:
    room = rooms().get(room_id)
    return room if room.is_host(current_person()) else seated(room_id)


def watched_or_joined(room_id: str) -> Room:
    """Return a room to look at. A screen that only watches is nobody's, so it shows its key."""
    key = request.args.get("watch")
    watches = key and store.with_watch_key(rooms().db, key) == room_id
    return rooms().get(room_id) if watches else seated_or_host(room_id)


def add_room(room: Room) -> Room:
    """Keep a new room, within the limits on how many its host may open."""
    limits().rooms.check(room.host)
    limits().rooms.count(room := rooms().add(room))
    return room


def shelf(owner: Person | None = None) -> Shelf:
    return Shelf(rooms().db, owner or current_person())


def sites() -> tuple[network.Site, ...]:
    return network.sites(current_app.config, request.host_url.rstrip("/"))
