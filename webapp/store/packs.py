"""Keeps each person's packs of questions."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from core.questions import Question
from webapp.model import Person
from webapp.store.codec import codec
from webapp.store.database import Database


@dataclass(frozen=True)
class Pack:
    id: str
    name: str
    questions: tuple[Question, ...]


class Label(NamedTuple):
    """What a list of packs needs, without reading their questions."""

    id: str
    name: str
    size: int


def owned(db: Database, person: Person) -> list[Label]:
    sql = "SELECT id, name, size FROM packs WHERE person = ? ORDER BY touched DESC"
    return [Label(*row) for row in db.rows(sql, person)]


def get(db: Database, person: Person, pack_id: str) -> Pack | None:
    sql = "SELECT name, questions FROM packs WHERE person = ? AND id = ?"
    for name, questions in db.rows(sql, person, pack_id):
        return Pack(pack_id, name, codec.load(questions, tuple[Question, ...]))
    return None


def save(db: Database, person: Person, pack: Pack) -> None:
    db.run(
        "INSERT OR REPLACE INTO packs VALUES (?, ?, ?, ?, ?, ?)",
        person,
        pack.id,
        pack.name,
        len(pack.questions),
        time.time(),
        codec.dump(pack.questions, tuple[Question, ...]),
    )


def delete(db: Database, person: Person, pack_id: str) -> None:
    db.run("DELETE FROM packs WHERE person = ? AND id = ?", person, pack_id)


def hand_over(db: Database, old: Person, new: Person) -> None:
    db.run("UPDATE OR IGNORE packs SET person = ? WHERE person = ?", new, old)
