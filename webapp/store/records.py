"""Keeps each person's best scores."""

from webapp.model import Person
from webapp.store.database import Database


def best(db: Database, person: Person, key: str | None) -> int | None:
    score: int | None = db.value(
        "SELECT score FROM records WHERE person = ? AND key = ?", person, key
    )
    return score


def save(db: Database, person: Person, key: str, score: int) -> None:
    db.run(
        """INSERT INTO records VALUES (?, ?, ?)
           ON CONFLICT (person, key) DO UPDATE SET score = max(score, excluded.score)""",
        person,
        key,
        score,
    )


def hand_over(db: Database, old: Person, new: Person) -> None:
    for key, score in db.rows("SELECT key, score FROM records WHERE person = ?", old):
        save(db, new, key, score)
    db.run("DELETE FROM records WHERE person = ?", old)
