"""Keeps what each person has done in the lab, as a log. To undo is to drop its last row."""

from collections.abc import Iterable
from typing import NamedTuple

from webapp.model import Person
from webapp.store.database import Database

SHEETS_KEPT = 10  # so Undo can bring back what the last few Clears took away


class LabLine(NamedTuple):
    text: str
    guided: bool = False  # whether it is a step of the walk-through


class Sheet(NamedTuple):
    """The lines since the lab was last cleared."""

    walk: str  # the name of the walk-through that it follows, if any
    lines: list[LabLine]
    can_undo: bool


def current(db: Database, person: Person) -> Sheet:
    rows = db.rows(
        "SELECT kind, text FROM lab WHERE person = ? AND id >= ? ORDER BY id",
        person,
        _start(db, person, back=0),
    )
    walk = next((text for kind, text in rows if kind == "start"), "")
    lines = [LabLine(text, kind == "guided") for kind, text in rows if kind != "start"]
    return Sheet(walk, lines, can_undo=bool(rows))


def add(db: Database, person: Person, lines: Iterable[LabLine]) -> None:
    with db.transaction():
        for line in lines:
            _append(db, person, "guided" if line.guided else "typed", line.text)


def start_sheet(db: Database, person: Person, walk: str = "") -> None:
    with db.transaction():
        _append(db, person, "start", walk)
        oldest = _start(db, person, back=SHEETS_KEPT - 1)
        db.run("DELETE FROM lab WHERE person = ? AND id < ?", person, oldest)


def undo(db: Database, person: Person) -> None:
    db.run("DELETE FROM lab WHERE id = (SELECT max(id) FROM lab WHERE person = ?)", person)


def hand_over(db: Database, old: Person, new: Person) -> None:
    """The lines on show come along as a new sheet, with the other person's behind it."""
    sheet = current(db, old)
    if sheet.lines:
        start_sheet(db, new, sheet.walk)
        add(db, new, sheet.lines)
        db.run("DELETE FROM lab WHERE person = ?", old)


def _append(db: Database, person: Person, kind: str, text: str) -> None:
    db.run("INSERT INTO lab (person, kind, text) VALUES (?, ?, ?)", person, kind, text)


def _start(db: Database, person: Person, back: int) -> int:
    """The row where a sheet starts, counting back from the current one."""
    row: int | None = db.value(
        "SELECT id FROM lab WHERE person = ? AND kind = 'start' ORDER BY id DESC LIMIT 1 OFFSET ?",
        person,
        back,
    )
    return row or 0
