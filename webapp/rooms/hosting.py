"""What a host does with a room: open it to others, name it, set it, and choose what it does."""

import re
import secrets
import time
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from core.game import Refused
from webapp.model import Activity, Mode, Person, Room
from webapp.rooms import names, pauses
from webapp.store import rooms as store
from webapp.store.database import Database

# No two of these look alike, and without vowels they spell no word.
ALPHABET = "CDHJKMNPRTWXY34679"
CODE_LENGTH = 5
WATCH_LENGTH = 10  # short enough to type on a second screen


def tidy_code(typed: str) -> str:
    """
    >>> tidy_code(" cd-f h3 ")
    'CDFH3'
    """
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper()


def letters(count: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(count))


def with_keys(room: Room, db: Database, language: str) -> Room:
    """Give a room a code that no other has, and the keys of its links."""
    while store.with_code(db, code := letters(CODE_LENGTH)):
        pass
    return replace(
        room,
        code=code,
        watch_key=letters(WATCH_LENGTH),
        controls_key=secrets.token_hex(12),
        language=language,
        used_at=time.time(),
    )


def share(room: Room, db: Database, language: str, mode: Mode) -> Room:
    """Let others into a game that was begun alone."""
    if room.is_shared:
        return room
    [game], [seat] = room.round.games, room.seats
    own = [side for side in game.sides.values() if side.seats]
    if len(own) == 1:  # among others a name belongs to a seat, where the host can change it
        sides = game.sides | {own[0].key: replace(own[0], name="")}
        room = room.with_game(replace(game, sides=sides))
        room = room.with_seat(replace(seat, name=own[0].name))
    plan = replace(room.round.plan.for_a_class(), mode=mode)
    room = room.with_round(plan=plan, choices=room.round.choices | {"mode": mode.name}, best=None)
    return with_keys(room, db, language)


def name(room: Room, typed: str, taken: Iterable[str]) -> Room:
    """Name a room. `taken` are the names of the host's other rooms."""
    chosen = names.clean(typed)
    if any(names.same(chosen, other) for other in taken):
        raise Refused("You already have a room called “%(name)s”.", name=chosen)
    return replace(room, name=chosen)


def adjust(room: Room, /, **settings: Any) -> Room:
    return replace(room, **settings)


def switch(room: Room, activity: Activity, ending: int | None = None) -> Room:
    """Go on to something else. `ending` numbers the activity that the host has agreed to cut."""
    last = room.activity
    if is_busy(room) and last.number != ending:
        raise Refused("A game is already under way.")
    return replace(room, activity=replace(activity, number=last.number + last.has_results))


def is_busy(room: Room) -> bool:
    """Whether going on to something else would interrupt people."""
    return room.activity.under_way and not pauses.was_cut_short(room)


def add_assistant(room: Room, person: Person) -> Room:
    if room.is_host(person):
        return room
    return replace(room, assistants=(*room.assistants[-9:], person))
