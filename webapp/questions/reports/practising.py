"""Practice links: a room's pupils play a pack alone, and the room's host gets the results."""

import time
from dataclasses import replace

from core.game import Refused
from core.questions.quiz import QuizSetup
from webapp.games.kind import Shelf
from webapp.games.registry import Games
from webapp.model import Person, Table
from webapp.questions.reports import again
from webapp.questions.revision.kind import Revising
from webapp.store import packs as store
from webapp.store import practice
from webapp.store.practice import Link
from webapp.tables import classes, rooms

CODE_LENGTH = 8


def packs(games: Games, shelf: Shelf) -> dict[str, str]:
    """The names of those that can have a link, by their value in a form."""
    return {key: name for kind in again.revising(games) for key, name in kind.packs(shelf)}


def open_link(games: Games, shelf: Shelf, room: Table, pack: str) -> None:
    if not games_for(games, shelf, pack):
        raise Refused("That pack is empty, or isn't among yours. Choose another.")
    name = packs(games, shelf)[pack]
    practice.add_link(shelf.db, Link(rooms.letters(CODE_LENGTH), room.id, pack, name, time.time()))


def games_for(games: Games, shelf: Shelf, pack: str) -> list[Revising]:
    """None, if the pack has been deleted or emptied."""
    if any(own.id == pack and not own.size for own in store.owned(shelf.db, shelf.person)):
        return []
    return [kind for kind in again.revising(games) if pack in dict(kind.packs(shelf))]


def check_no_quiz(room: Table) -> None:
    """In a second tab, practice would give away the answers of the class's game."""
    if isinstance(room.plan.setup, QuizSetup) and classes.is_playing(room):
        raise Refused("The class is playing now. You can practise when its game is over.")


def table_for(person: Person, kind: Revising, shelf: Shelf, link: Link) -> Table:
    """A teacher's pack is played through. A built-in one is too long for that."""
    is_own = any(own.id == link.pack for own in store.owned(shelf.db, shelf.person))
    choices = {"pack": link.pack} | (again.WHOLE_PACK if is_own else {})
    plan = kind.read_plan(choices, "own-pace", shelf)
    # The room's host is its host, so the pupil can't delete it or invite others to it.
    return replace(again.alone(person, plan), host=shelf.person, choices=choices)
