"""Keeps each person's best scores."""

from webapp.model import Person, Table
from webapp.store.database import Database


def best(db: Database, person: Person, key: str | None) -> int | None:
    score: int | None = db.value(
        "SELECT score FROM records WHERE person = ? AND key = ?", person, key
    )
    return score


def save(db: Database, person: Person, key: str, table: Table) -> None:
    if table.over:
        db.run(
            """INSERT INTO records VALUES (?, ?, ?)
               ON CONFLICT (person, key) DO UPDATE SET score = max(score, excluded.score)""",
            person,
            key,
            table.standings[0].score,
        )
