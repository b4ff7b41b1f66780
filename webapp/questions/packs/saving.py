"""Puts packs on a person's shelf: how many fit, and what each is called."""

import secrets
from dataclasses import replace

from core.game import Refused
from webapp.model import Person
from webapp.rooms import names
from webapp.server import slow
from webapp.store import packs as store
from webapp.store.database import Database
from webapp.store.packs import Pack
from webapp.web.language import _

MOST_PACKS = 100  # for each person
LONGEST_NAME = 60


def new_id() -> str:
    """It is chosen with the page, so a double click makes one pack."""
    return secrets.token_hex(6)


def add(db: Database, person: Person, pack: Pack) -> None:
    """Under a name that no other of theirs has. A pack that is there already stays as it is."""
    ready = slow.run_now(store.written, pack)
    with db.transaction():
        others = store.owned(db, person)
        if all(other.id != pack.id for other in others):
            check_room(db, person)
            name = short(pack.name) or _("New pack")
            name = names.distinct(name, (other.name for other in others), LONGEST_NAME)
            store.save(db, person, replace(pack, name=name), ready)


def save(db: Database, person: Person, pack: Pack) -> None:
    """Store a pack that has changed. It is written out in a thread, as it may be megabytes."""
    ready = slow.run_now(store.written, pack)
    with db.transaction():
        store.save(db, person, pack, ready)


def check_room(db: Database, person: Person) -> None:
    if len(store.owned(db, person)) >= MOST_PACKS:
        raise Refused("You can keep %(most)s packs. Delete one to make room.", most=MOST_PACKS)


def short(name: str) -> str:
    return names.shortened(name, LONGEST_NAME)
