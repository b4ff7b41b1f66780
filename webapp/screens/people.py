"""The parts that show who is in a room and how to get in, whatever the room is doing."""

from typing import NamedTuple

from webapp.model import Room, Seat
from webapp.rooms import seats
from webapp.rooms.looks import seat_name
from webapp.screens.viewing import SOON, Screen, Viewer
from webapp.server.network import Site
from webapp.web.painter import Part


class Invitation(NamedTuple):
    room_id: str
    code: str
    name: str
    locked: bool
    site: Site
    sites: tuple[Site, ...]  # to choose from, for the host
    offers_a_switch: bool = False  # beside the code, as a full ending leaves no other space


def invitation(room: Room, sites: tuple[Site, ...], host: bool = True) -> Invitation:
    """Return the way in: at the address that the host chose, if it still exists."""
    site = next((site for site in sites if site.url == room.site), sites[0])
    return Invitation(room.id, room.code, room.name, room.locked, site, sites if host else ())


class Named(NamedTuple):
    """A seat, as Controls lists it."""

    seat: int
    name: str
    typed: str  # their own name, while the class sees an animal's
    wrong_pins: int


def named(room: Room, seat: Seat) -> Named:
    name = seat_name(room, seat)
    typed = "" if seat.name == name else seat.name
    return Named(seat.number, name, typed, seat.wrong_pins)


class Claim(NamedTuple):
    """Someone who may be a pupil that the room has already."""

    who: Named
    asking: bool  # to be let in; or else they have a seat of their own
    said: str
    may_be: tuple[Named, ...]


def _claim(room: Room, seat: Seat) -> Claim:
    may_be = tuple(named(room, other) for other in seats.claimed_by(room, seat))
    return Claim(named(room, seat), seat.status == "asking", seat.said, may_be)


class Door(NamedTuple):
    room_id: str
    waiting: tuple[Named, ...]
    claiming: tuple[Claim, ...]
    guessed: tuple[Named, ...]  # whose PIN somebody has got wrong
    removed: tuple[Named, ...]
    away: tuple[Named, ...]


def door(room: Room) -> Part:
    """List those who ask to be let in, wrong PINs, and those who are out of the room or away."""
    waiting = tuple(named(room, seat) for seat in room.waiting)
    may_claim = (seat for seat in room.seats if seat.status != "waiting")
    claiming = tuple(_claim(room, seat) for seat in may_claim if seat.claims in room.players)
    guessed = tuple(named(room, seat) for seat in room.players.values() if seat.wrong_pins)
    removed = tuple(named(room, s) for s in room.seats if s.status == "removed" and s.person)
    away = tuple(named(room, seat) for seat in room.players.values() if seat.away)
    shown = Door(room.id, waiting, claiming, guessed, removed, away)
    return Part("screens/controls/door.html", shown)


def knocking(room: Room) -> Part:
    """Tell the host, on a screen other than Controls, that newcomers are waiting."""
    return Part("screens/knocking.html", (room.id, len(room.waiting)))


class Settings(NamedTuple):
    way_in: Invitation
    watch_key: str
    controls_key: str
    generated_names: bool
    links: tuple[Part, ...]


def settings(room: Room, viewer: Viewer, links: tuple[Part, ...]) -> Part:
    keys = room.watch_key, room.controls_key
    shown = Settings(invitation(room, viewer.sites), *keys, room.generated_names, links)
    return Part("screens/controls/settings.html", shown)


class Outside(NamedTuple):
    room_id: str
    code: str
    status: str  # if it is "in", they have left for today
    may_get_it: bool  # the seat that they ask for
    name: str


def outside(room: Room, seat: Seat) -> Screen:
    """Return the screen of someone who waits to be let in, or who has left for today."""
    card = Outside(room.id, room.code, seat.status, seat.claims in room.players, room.name_of(seat))
    parts = {"waiting": Part("screens/player/outside.html", card)}
    refresh = None if seat.status == "in" else SOON
    return Screen("lobby no-python", room.version, parts, refresh=refresh)
