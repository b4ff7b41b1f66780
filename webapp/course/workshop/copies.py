"""Opens the copies of unsent work that the editor leaves in a browser, and gives them to the owner.

Each is sealed with a key that only its owner's page is given. So whoever uses the browser next can
send it to the server, but can neither read it nor make one up.
"""

import base64
import hmac
import secrets
from dataclasses import dataclass, replace

from flask import current_app

from core.marking.exercise import Exercise
from webapp.course.untrusted import UNREADABLE, value_of
from webapp.course.workshop import tasks
from webapp.course.workshop.reports import LONGEST_SOURCE
from webapp.model import Person
from webapp.store import people
from webapp.store import workshop as store
from webapp.store.database import Database
from webapp.store.workshop import Draft


@dataclass(frozen=True)
class Copy:
    source: str
    module: str = ""  # the exercise's key
    over: tuple[str, ...] = ()  # the stamps of the drafts that it may be saved over
    stamp: str = ""
    replaced: bool = False  # if so, it is only meant to be an earlier version


def key_of(person: Person) -> bytes:
    secret = str(current_app.secret_key).encode()
    return hmac.digest(secret, f"workshop copies {person}".encode(), "sha256")


def read(db: Database, label: str, text: str, sender: Person) -> tuple[Person, Copy] | None:
    """Return an item of the browser's storage with its owner, or None if it can't be trusted."""
    try:
        match label.split(" "):
            case ["copy" | "version", owner, _, _]:
                owner, copy = people.merged_into(db, owner), _unsealed(text, owner)
            # Earlier releases didn't seal theirs, so anyone could make one up.
            case ["draft", hashed, module, _] if store.was_known_as(db, sender, hashed):
                owner, copy = sender, replace(_parsed(text), module=module)
            case _:
                return None
    except UNREADABLE:
        return None
    return owner, copy


def deliver(db: Database, owner: Person, exercise: Exercise, copy: Copy) -> Draft | None:
    """Save a copy as its owner's draft and return that, or else keep it as an earlier version."""
    stamp = copy.stamp[:32] or secrets.token_hex(8)
    draft = tasks.draft(exercise, copy.source[:LONGEST_SOURCE], stamp)
    if not copy.replaced and draft.source == copy.source:
        stored = store.save(db, owner, copy.module, draft, copy.over)
        if stored.source == draft.source:
            return stored
    store.keep(db, owner, copy.module, draft, "replaced" if copy.replaced else "unsent")
    return None


def _parsed(text: str) -> Copy:
    return value_of(text, Copy, LONGEST_SOURCE + 1)  # one more shows that it was too long


def _unsealed(text: str, owner: Person) -> Copy:
    from nacl.exceptions import CryptoError  # it takes memory, and is seldom needed
    from nacl.secret import SecretBox

    try:
        return _parsed(SecretBox(key_of(owner)).decrypt(base64.b64decode(text)).decode())
    except CryptoError as error:
        raise ValueError("it wasn't sealed with this key") from error
