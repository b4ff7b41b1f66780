"""Keeps the work that a teacher has brought to be marked: a row of JSON for each pupil."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from webapp.model import Person
from webapp.store import quota
from webapp.store.database import Database, Readable


class Marking(NamedTuple):
    id: str
    name: str
    touched: float
    room_id: str | None  # the class whose page shows its marks


def add(
    db: Database, person: Person, marking_id: str, name: str, exercises: str, pupils: Sequence[str]
) -> None:
    with db.transaction():
        row = marking_id, person, name, time.time(), sum(map(len, [exercises, *pupils]))
        db.run("INSERT INTO markings VALUES (?, ?, ?, ?, ?, NULL, ?)", *row, exercises)
        for number, pupil in enumerate(pupils):
            db.run("INSERT INTO marked VALUES (?, ?, ?)", marking_id, number, pupil)
        quota.check(db, person)


def of(db: Database, person: Person) -> list[Marking]:
    sql = "SELECT id, name, touched, room_id FROM markings WHERE person = ? ORDER BY rowid DESC"
    return [Marking(*row) for row in db.rows(sql, person)]


def of_class(db: Readable, room_id: str) -> list[Marking]:
    """List the markings that are linked to a class, the oldest first."""
    sql = "SELECT id, name, touched, room_id FROM markings WHERE room_id = ? ORDER BY rowid"
    return [Marking(*row) for row in db.rows(sql, room_id)]


def link(db: Database, marking_id: str, room_id: str | None) -> None:
    """Link a marking to a class. With None, or a room that has just been deleted, it has none."""
    sql = "UPDATE markings SET room_id = (SELECT id FROM rooms WHERE id = ?) WHERE id = ?"
    db.run(sql, room_id, marking_id)


def exercises(db: Readable, marking_id: str) -> str | None:
    found: str | None = db.value("SELECT exercises FROM markings WHERE id = ?", marking_id)
    return found


def pupils(db: Readable, marking_id: str) -> list[str]:
    sql = "SELECT pupil FROM marked WHERE marking_id = ? ORDER BY number"
    return [pupil for (pupil,) in db.rows(sql, marking_id)]


def pupil(db: Readable, marking_id: str, number: int) -> str | None:
    sql = "SELECT pupil FROM marked WHERE marking_id = ? AND number = ?"
    found: str | None = db.value(sql, marking_id, number)
    return found


def save(db: Database, person: Person, marking_id: str, number: int, latest: str) -> None:
    with db.transaction():
        grown = len(latest) - len(pupil(db, marking_id, number) or "")
        db.run(
            "UPDATE marked SET pupil = ? WHERE marking_id = ? AND number = ?",
            latest,
            marking_id,
            number,
        )
        sql = "UPDATE markings SET touched = ?, bytes = bytes + ? WHERE id = ?"
        db.run(sql, time.time(), grown, marking_id)
        quota.check(db, person, leeway=2)


def delete(db: Database, marking_id: str) -> None:
    db.run("DELETE FROM markings WHERE id = ?", marking_id)
    db.scrub()


def delete_untouched_since(db: Database, when: float) -> None:
    for (marking_id,) in db.rows("SELECT id FROM markings WHERE touched < ?", when):
        delete(db, marking_id)


def hand_over(db: Database, old: Person, new: Person) -> None:
    db.run("UPDATE markings SET person = ? WHERE person = ?", new, old)
