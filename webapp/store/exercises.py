"""Keeps the exercises that people make: the files that pupils get, and a draft of any changes."""

import json
import time
from collections.abc import Mapping
from typing import NamedTuple

from core.game import Refused
from webapp.model import TEACHER, Person
from webapp.store import quota
from webapp.store.database import Database, Readable

MOST_OF_A_GUEST = 100
NOBODY: Person = ""


class Authored(NamedTuple):
    """An exercise as its author has it."""

    key: str
    files: Mapping[str, str]  # the latest, saved or not
    stamp: str = ""
    is_saved: bool = False  # whether pupils can have it
    has_changes: bool = True  # that they don't have yet


def saved(db: Readable, key: str) -> str | None:
    """Return the files that pupils get, as JSON."""
    found: str | None = db.value("SELECT files FROM exercises WHERE key = ?", key)
    return found


def saved_by(db: Readable, person: Person) -> list[str]:
    """List the keys of a person's saved exercises, by name."""
    sql = "SELECT key FROM exercises WHERE person = ? AND files IS NOT NULL ORDER BY key"
    return [key for (key,) in db.rows(sql, person)]


def own_or_deleted(db: Readable, person: Person) -> set[str]:
    """Return the keys of the exercises that aren't somebody else's."""
    rows = db.rows("SELECT key FROM exercises WHERE person IN (?, ?)", person, NOBODY)
    return {key for (key,) in rows}


def of(db: Readable, person: Person) -> list[Authored]:
    """List all of a person's exercises, the latest first."""
    return _authored(db, "person = ? ORDER BY touched DESC, rowid DESC", person)


def get(db: Readable, person: Person, key: str) -> Authored | None:
    return next(iter(_authored(db, "person = ? AND key = ?", person, key)), None)


def holding(db: Readable, person: Person, files: Mapping[str, str]) -> str | None:
    """Return the key of an exercise of a person's that has just these files in its editor."""
    sql = "SELECT key FROM exercises WHERE person = ? AND coalesce(draft, files) = ?"
    key: str | None = db.value(sql, person, as_json(files))
    return key


def add(db: Database, person: Person, key: str, files: Mapping[str, str]) -> None:
    """Store the draft of a new exercise. Call it in a transaction, as it may be refused."""
    sql = "INSERT INTO exercises VALUES (?, ?, ?, NULL, ?, '')"
    db.run(sql, key, person, time.time(), as_json(files))
    count = db.value("SELECT count(*) FROM exercises WHERE person = ?", person)
    if person != TEACHER and count > MOST_OF_A_GUEST:
        raise Refused(
            "A guest can keep %(most)s exercises. "
            "Delete some or, if you are the teacher, open the teacher's link.",
            most=MOST_OF_A_GUEST,
        )
    quota.check(db, person)


def change(db: Database, person: Person, key: str, files: Mapping[str, str], stamp: str) -> None:
    """Store what is in an exercise's editor, in a transaction. Pupils keep what was saved."""
    sql = "UPDATE exercises SET draft = nullif(?, files), stamp = ?, touched = ? WHERE key = ?"
    db.run(sql, as_json(files), stamp, time.time(), key)
    quota.check(db, person)


def save(db: Database, key: str, files: Mapping[str, str]) -> None:
    """Give pupils these files. A draft that has gone on since then stays."""
    sql = "UPDATE exercises SET files = ?, draft = nullif(coalesce(draft, files), ?) WHERE key = ?"
    db.run(sql, as_json(files), as_json(files), key)


def discard_changes(db: Database, key: str, stamp: str) -> None:
    sql = "UPDATE exercises SET draft = NULL, stamp = ? WHERE key = ? AND files IS NOT NULL"
    db.run(sql, stamp, key)


def delete(db: Database, person: Person, key: str) -> None:
    """Take an exercise from its author, along with their own tries at it."""
    with db.transaction():
        sql = "UPDATE exercises SET person = ?, draft = NULL WHERE person = ? AND key = ?"
        if db.run(sql, NOBODY, person, key):
            for table in "drafts", "progress", "versions":
                db.run(f"DELETE FROM {table} WHERE person = ? AND module = ?", person, key)
        drop_unused(db)


def drop_unused(db: Database) -> None:
    """Erase the deleted exercises that no room has had, and that no pupil has worked on."""
    db.run(
        """DELETE FROM exercises WHERE person = ?
           AND key NOT IN (SELECT module FROM drafts UNION SELECT module FROM progress)
           AND NOT EXISTS (SELECT 1 FROM activities WHERE instr(activity, key))""",
        NOBODY,
    )


def hand_over(db: Database, old: Person, new: Person) -> None:
    db.run("UPDATE exercises SET person = ? WHERE person = ?", new, old)


def _authored(db: Readable, condition: str, *values: str) -> list[Authored]:
    sql = f"SELECT key, files, draft, stamp FROM exercises WHERE {condition}"
    return [
        Authored(key, json.loads(draft or files), stamp, bool(files), bool(draft))
        for key, files, draft, stamp in db.rows(sql, *values)
    ]


def as_json(files: Mapping[str, str]) -> str:
    return json.dumps(dict(files), sort_keys=True)
