"""Bounds the bytes of guests' games, packs, exercises and markings. The rest has a count."""

from core.game import Refused
from webapp.model import TEACHER, Person, Room
from webapp.store.database import Database

MB = 2**20


def check(db: Database, person: Person, leeway: int = 1) -> None:
    """Refuse if a guest has stored too much. Call it after writing, inside the transaction."""
    if person == TEACHER:
        return
    if _stored(db, "=", person) > leeway * db.quota.each * MB:
        raise Refused(
            "Your games and packs have filled the %(most)s MB that a guest can keep. "
            "Delete some or, if you are the teacher, open the teacher's link.",
            most=db.quota.each,
        )
    if _stored(db, "!=", TEACHER) > leeway * db.quota.in_all * MB:
        raise Refused("The server has no more room for guests' games and packs. Tell the teacher.")


def payer(db: Database, room: Room) -> Person:
    """Return whose quota a room uses: whoever can delete it."""
    return db.value("SELECT host FROM rooms WHERE id = ?", room.reports_to) or room.host


def _stored(db: Database, compared: str, person: Person) -> float:
    """Count the bytes of one person, or of all but one. A pack or a picture counts only once."""
    found: float = db.value(
        f"""WITH hosted AS (SELECT id FROM rooms WHERE host {compared} ? AND reports_to IS NULL),
            paid AS (SELECT id FROM hosted
                     UNION ALL SELECT id FROM rooms WHERE reports_to IN hosted),
            versions AS (
                SELECT pack_version FROM packs WHERE person {compared} ?
                UNION SELECT pack_version FROM activities
                WHERE room_id IN paid AND pack_version IS NOT NULL)
            SELECT (SELECT total(bytes) FROM rooms WHERE id IN paid)
                + (SELECT total(length(sources)) + total(length(record)) FROM entries
                   WHERE room_id IN paid)
                + (SELECT total(bytes) FROM markings WHERE person {compared} ?)
                + (SELECT total(length(files)) + total(length(draft)) FROM exercises
                   WHERE person {compared} ?)
                + (SELECT total(bytes) FROM pack_versions WHERE digest IN versions)
                + (SELECT total(length(content)) FROM pictures WHERE digest IN (
                    SELECT picture FROM pack_pictures WHERE pack_version IN versions
                    UNION SELECT picture FROM loose_pictures WHERE person {compared} ?))""",
        *[person] * 5,
    )
    return found
