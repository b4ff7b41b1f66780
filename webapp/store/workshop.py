"""Keeps the modules that each person writes in the workshop, and how their tests went."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from webapp.model import Person
from webapp.store.codec import codec
from webapp.store.database import Database


class Draft(NamedTuple):
    source: str
    stamp: str = ""


@dataclass(frozen=True)
class Progress:
    passed: tuple[str, ...] = ()  # the keys of those checks
    mistakes: tuple[str, ...] = ()  # and of those that failed, in methods that have been written
    best: int = 0  # the most checks that any run has passed
    fruitless: int = 0  # the runs since that one
    since: float = 0  # when it was, or when this sitting began
    at: float = 0


def drafts(db: Database, person: Person) -> dict[str, Draft]:
    rows = db.rows("SELECT module, source, stamp FROM drafts WHERE person = ?", person)
    return {module: Draft(source, stamp) for module, source, stamp in rows}


def save(db: Database, person: Person, module: str, draft: Draft, over: Collection[str]) -> Draft:
    """Only over a draft with one of those stamps. It gives the draft that is stored now."""
    with db.transaction():
        stored = drafts(db, person).get(module)
        if stored and (stored.stamp not in over or stored.source == draft.source):
            return stored
        db.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", person, module, *draft)
    return draft


def progress(db: Database, people: Collection[Person]) -> dict[Person, dict[str, Progress]]:
    """By person, and then by module."""
    sql = f"SELECT * FROM progress WHERE person IN ({', '.join('?' * len(people))})"
    found: dict[Person, dict[str, Progress]] = defaultdict(dict)
    for person, module, stored in db.rows(sql, *people):
        found[person][module] = codec.load(stored, Progress)
    return found


def save_progress(db: Database, person: Person, module: str, latest: Progress) -> None:
    db.run("INSERT OR REPLACE INTO progress VALUES (?, ?, ?)", person, module, codec.dump(latest))


def hand_over(db: Database, old: Person, new: Person) -> None:
    """`new` gets a copy of each module, unless their own has passed as many checks."""
    with db.transaction():
        own, made = drafts(db, new), progress(db, [old, new])
        for module, draft in drafts(db, old).items():
            theirs, ours = (made[person].get(module, Progress()) for person in (old, new))
            if module not in own or theirs.best > ours.best:
                db.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", new, module, *draft)
                save_progress(db, new, module, theirs)


def rooms(db: Database, person: Person, tag: str) -> list[str]:
    """List the rooms where a person sits whose activity is stored under a tag, the latest first."""
    rows = db.rows(
        """SELECT id FROM rooms JOIN seats ON room_id = id
           WHERE person = ? AND playing AND ? = (
               SELECT json_extract(activity, '$.type') FROM activities
               WHERE room_id = id ORDER BY number DESC LIMIT 1)
           ORDER BY json_extract(details, '$.used_at') DESC, rooms.rowid DESC""",
        person,
        tag,
    )
    return [room_id for (room_id,) in rows]
