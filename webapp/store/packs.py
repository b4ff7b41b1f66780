"""Keeps each person's packs of questions, and each version of a pack once.

A pack, a round's plan and a game each name the version that they use, and it goes
with the last of them.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from core.game import Setup, State
from core.questions import Question, markup
from core.questions.decks import OwnDeck
from core.questions.quiz import QuizSetup
from webapp.model import Person
from webapp.store import pictures, quota
from webapp.store.codec import codec
from webapp.store.database import Database, Readable, digest


@dataclass(frozen=True)
class Deleted:
    """A question that can be brought back, for as long as its pictures are kept."""

    key: str  # by which the editor knew it
    question: Question
    at: int  # its position
    when: float


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    questions: tuple[Question, ...]
    deleted: tuple[Deleted, ...] = ()  # the latest last


class Written(NamedTuple):
    """A pack's questions as they are stored."""

    text: str
    digest: str
    pictures: list[str]


class Label(NamedTuple):
    """What a list of packs needs, without reading their questions."""

    id: str
    name: str
    size: int


@dataclass(frozen=True)
class Version(Sequence[Question]):
    """A pack's questions at one time. Every game that asks them holds this same object."""

    digest: str
    questions: tuple[Question, ...] = field(compare=False, repr=False)

    def __len__(self) -> int:
        return len(self.questions)

    def __getitem__(self, index: Any) -> Any:
        return self.questions[index]


_in_memory: WeakValueDictionary[str, Version] = WeakValueDictionary()


def owned(db: Database, person: Person) -> list[Label]:
    sql = "SELECT id, name, size FROM packs WHERE person = ? ORDER BY touched DESC"
    return [Label(*row) for row in db.rows(sql, person)]


def mentioning(db: Database, person: Person, text: str) -> list[Label]:
    """List a person's packs in which a question, or an answer, has just this text."""
    sql = """SELECT id, name, size FROM packs JOIN pack_versions ON digest = pack_version
             WHERE person = ? AND instr(questions, ?) ORDER BY touched DESC"""
    return [Label(*row) for row in db.rows(sql, person, codec.dump(text))]


def get(db: Database, person: Person, pack_id: str) -> Pack | None:
    """Read a pack on a connection of its own, so that a thread can do it while others play."""
    sql = "SELECT name, pack_version, deleted FROM packs WHERE person = ? AND id = ?"
    with db.snapshot() as snapshot:
        for name, version, text in snapshot.rows(sql, person, pack_id):
            deleted = codec.load(text, tuple[Deleted, ...])
            lately = tuple(it for it in deleted if it.when > time.time() - pictures.LOOSE_FOR)
            return Pack(pack_id, name, _version(snapshot, version).questions, lately)
    return None


def deck(db: Database, person: Person, pack_id: str) -> OwnDeck | None:
    found = _current(db, person, pack_id)
    return found and OwnDeck(*found)


def written(pack: Pack) -> Written:
    text = codec.dump(pack.questions, tuple[Question, ...])
    return Written(text, digest(text), markup.digests(pack.questions))


def save(db: Database, person: Person, pack: Pack, ready: Written | None = None) -> None:
    """Store a pack. Call it inside a transaction, as it may be refused.

    A large pack is slow to write out, so a caller may have had that done in a thread.
    """
    text, key, named = ready or written(pack)
    is_new = _insert(db, key, text)
    pictures.attach(db, person, key, named)
    for it in pack.deleted:
        pictures.loosen(db, person, markup.digests([it.question]), it.when)
    db.run(
        "INSERT OR REPLACE INTO packs VALUES (?, ?, ?, ?, ?, ?, ?)",
        person,
        pack.id,
        pack.name,
        len(pack.questions),
        time.time(),
        key,
        codec.dump(pack.deleted, tuple[Deleted, ...]),
    )
    drop_unused(db)
    if is_new:
        quota.check(db, person)


def delete(db: Database, person: Person, pack_id: str) -> None:
    with db.transaction():
        db.run("DELETE FROM packs WHERE person = ? AND id = ?", person, pack_id)
        drop_unused(db)


def hand_over(db: Database, old: Person, new: Person) -> None:
    db.run("UPDATE OR IGNORE packs SET person = ? WHERE person = ?", new, old)
    pictures.hand_over(db, old, new)


def take_out(db: Database, setup: Setup[State]) -> tuple[Setup[State], str | None]:
    """Return a setup as it is stored, without its pack's questions, and their version's digest."""
    match setup:
        case QuizSetup(deck=OwnDeck(questions=Version() as version) as own):
            if not db.rows("SELECT 1 FROM pack_versions WHERE digest = ?", version.digest):
                _insert(db, version.digest, codec.dump(version.questions, tuple[Question, ...]))
            return replace(setup, deck=replace(own, questions=())), version.digest
    return setup, None


def put_back(db: Readable, setup: Setup[State], version: str | None) -> Setup[State]:
    match setup:
        case QuizSetup(deck=OwnDeck() as own) if version:
            return replace(setup, deck=replace(own, questions=_version(db, version)))
    return setup


def drop_unused(db: Database) -> None:
    db.run(
        """DELETE FROM pack_versions
           WHERE NOT EXISTS (SELECT 1 FROM packs WHERE pack_version = digest)
             AND NOT EXISTS (SELECT 1 FROM activities WHERE pack_version = digest)
             AND NOT EXISTS (SELECT 1 FROM games WHERE pack_version = digest)"""
    )
    pictures.drop_unused(db)


def _current(db: Database, person: Person, pack_id: str) -> tuple[str, Version] | None:
    sql = "SELECT name, pack_version FROM packs WHERE person = ? AND id = ?"
    with db.lock:
        for name, version in db.rows(sql, person, pack_id):
            return name, _version(db, version)
    return None


def _version(db: Readable, key: str) -> Version:
    if (version := _in_memory.get(key)) is None:
        [(text,)] = db.rows("SELECT questions FROM pack_versions WHERE digest = ?", key)
        version = _in_memory[key] = Version(key, codec.load(text, tuple[Question, ...]))
    return version


def _insert(db: Database, key: str, text: str) -> bool:
    """Store a version, unless it is there already. Say whether it is new."""
    sql = "INSERT OR IGNORE INTO pack_versions VALUES (?, ?, ?)"
    return bool(db.run(sql, key, len(text), text))
