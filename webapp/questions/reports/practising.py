"""Practice links: a room's pupils play a pack alone, and the room's host gets the results."""

import time
from dataclasses import replace

from core.game import Refused
from core.questions.quiz import QuizSetup
from webapp.kind import Shelf
from webapp.model import Person, Room
from webapp.questions.games import packs_for, revising
from webapp.questions.reports import again
from webapp.questions.revision.style import OWN_PACE
from webapp.registry import GameEntry, Registry
from webapp.rooms import hosting
from webapp.rooms.rooms import Rooms
from webapp.store import packs as store
from webapp.store import practice
from webapp.store.practice import Link

CODE_LENGTH = 8


def packs(registry: Registry, shelf: Shelf) -> dict[str, str]:
    """Return the names of the packs that can have a link, by their value in a form."""
    return {key: name for game in revising(registry) for key, name in packs_for(game, shelf)}


def open_link(registry: Registry, shelf: Shelf, room: Room, pack: str) -> None:
    if not games_for(registry, shelf, pack):
        raise Refused("That pack is empty, or isn't among yours. Choose another.")
    code, name = hosting.letters(CODE_LENGTH), packs(registry, shelf)[pack]
    practice.add_link(shelf.db, Link(code, room.id, pack, name, time.time()))


def games_for(registry: Registry, shelf: Shelf, pack: str) -> list[GameEntry]:
    """List the games that a pack can be practised on: none, if it has been deleted or emptied."""
    if any(own.id == pack and not own.size for own in store.owned(shelf.db, shelf.person)):
        return []
    return [game for game in revising(registry) if pack in dict(packs_for(game, shelf))]


def begin(person: Person, game: GameEntry, shelf: Shelf, link: Link) -> Room:
    """Start a practice. A teacher's pack is played through, but a built-in one is too long."""
    is_own = any(own.id == link.pack for own in store.owned(shelf.db, shelf.person))
    choices = {"pack": link.pack} | (again.WHOLE_PACK if is_own else {})
    own = again.alone(person, game.read_plan(choices, OWN_PACE, shelf), choices)
    return replace(own, reports_to=link.room_id)


def check_going_on(rooms: Rooms, room: Room, person: Person) -> None:
    """Refuse to go on with a practice whose link no longer lets this person in."""
    if room.reports_to and (link := practice.link_behind(rooms.db, room.id)):
        check_open(link, rooms.get(link.room_id), person)


def check_open(link: Link, room: Room, person: Person) -> None:
    seat = room.seat_of(person)
    if seat and seat.status == "removed":
        raise Refused("The teacher has taken you out of this room.")
    if not link.is_open:
        raise Refused("The teacher has closed this practice.")


def wordings(game: GameEntry, shelf: Shelf, link: Link) -> frozenset[str]:
    """Return the wordings of the questions that a link asks."""
    setup = game.read_plan({"pack": link.pack}, OWN_PACE, shelf).setup
    assert isinstance(setup, QuizSetup)
    return setup.deck.wordings
