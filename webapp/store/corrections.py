"""Keeps the verdicts that a teacher has given in a report. The games' steps stay as they were."""

from collections.abc import Iterable
from typing import NamedTuple

from webapp.store.database import Database, Readable


class Correction(NamedTuple):
    question: str  # its key in the report
    answer: str
    right: bool


def of(db: Readable, room_id: str, report: str) -> list[Correction]:
    sql = "SELECT question, answer, is_right FROM corrections WHERE room_id = ? AND report = ?"
    rows = db.rows(sql, room_id, report)
    return [Correction(question, answer, bool(right)) for question, answer, right in rows]


def swap(
    db: Database, room_id: str, report: str, old: Iterable[Correction], new: Correction | None
) -> None:
    with db.transaction():
        for question, answer, _right in old:
            db.run(
                """DELETE FROM corrections
                   WHERE room_id = ? AND report = ? AND question = ? AND answer = ?""",
                *(room_id, report, question, answer),
            )
        if new:  # unless the room has been deleted meanwhile
            sql = "REPLACE INTO corrections SELECT id, ?, ?, ?, ? FROM rooms WHERE id = ?"
            db.run(sql, report, *new, room_id)
