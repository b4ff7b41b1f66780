"""Keeps the modules that each person writes in the workshop, and how their tests went."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

from webapp.model import Person
from webapp.store import versions
from webapp.store.codec import codec
from webapp.store.database import Database, Readable, digest


class Draft(NamedTuple):
    source: str
    stamp: str = ""
    is_starter: bool = False


@dataclass(frozen=True)
class Progress:
    passed: tuple[str, ...] = ()  # the keys of those checks
    mistakes: tuple[str, ...] = ()  # and of those that failed, in methods that have been written
    best: int = 0  # the most checks that any run has passed
    fruitless: int = 0  # the runs since that one
    since: float = 0  # when it was, or when this sitting began
    at: float = 0
    mark: float = 0  # as it was then, whatever has become of the exercise
    doubted: tuple[str, ...] = ()  # the functions and methods that weren't shown to work


def drafts(db: Readable, person: Person) -> dict[str, Draft]:
    rows = db.rows("SELECT module, source, stamp, is_starter FROM drafts WHERE person = ?", person)
    return {module: Draft(*draft) for module, *draft in rows}


def save(
    db: Database,
    person: Person,
    module: str,
    draft: Draft,
    over: Collection[str] | None,
    replacing: bool = False,
) -> Draft:
    """Save over a draft with one of those stamps, or with None over any. Return what is stored now.

    The draft before is kept as a version if this one is `replacing` it, or drops most of it.
    """
    with db.transaction():
        if stored := drafts(db, person).get(module):
            if stored.source == draft.source or (over is not None and stored.stamp not in over):
                return stored
            if replacing or versions.drops_most(stored.source, draft.source):
                _keep(db, person, module, stored, "replaced")
        _put(db, person, module, draft)
    return draft


def keep(
    db: Database,
    person: Person,
    module: str,
    draft: Draft,
    reason: versions.Reason,
    mark: float | None = None,
) -> None:
    """Keep a text among a person's earlier versions, unless it is only the starter."""
    with db.transaction():
        _keep(db, person, module, draft, reason, mark)


def written(db: Database, person: Person) -> set[str]:
    """Return the modules in which a person has anything but the starter code."""
    rows = db.rows("SELECT module FROM drafts WHERE person = ? AND NOT is_starter", person)
    return {module for (module,) in rows}


def progress(
    db: Database, people: Collection[Person], modules: Collection[str] = ()
) -> dict[Person, dict[str, Progress]]:
    """By person, and then by module. With no modules named, it is of them all."""
    sql = f"SELECT * FROM progress WHERE person IN ({', '.join('?' * len(people))})"
    if modules:
        sql += f" AND module IN ({', '.join('?' * len(modules))})"
    found: dict[Person, dict[str, Progress]] = defaultdict(dict)
    for person, module, stored in db.rows(sql, *people, *modules):
        found[person][module] = codec.load(stored, Progress)
    return found


def save_progress(db: Database, person: Person, module: str, latest: Progress) -> None:
    db.run("INSERT OR REPLACE INTO progress VALUES (?, ?, ?)", person, module, codec.dump(latest))


def hand_over(db: Database, old: Person, new: Person) -> None:
    """Move all of one person's work to another. Of two drafts, one becomes an earlier version."""
    if old == new:
        return
    with db.transaction():
        modules = db.rows(
            """SELECT module FROM drafts WHERE person = ?
               UNION SELECT module FROM progress WHERE person = ?
               UNION SELECT module FROM versions WHERE person = ?""",
            *[old] * 3,
        )
        for (module,) in modules:
            versions.move(db, old, new, module)
            _merge(db, old, new, module)
        db.run("DELETE FROM drafts WHERE person = ?", old)
        db.run("DELETE FROM progress WHERE person = ?", old)


def was_known_as(db: Database, person: Person, hashed: str) -> bool:
    """Say whether a digest is that of a person, or of anyone who was merged into them."""
    earlier = db.rows("SELECT old FROM merges WHERE new = ?", person)
    return hashed in (digest(each) for (each,) in [(person,), *earlier])


def set_by(db: Database, host: Person, tag: str) -> list[str]:
    """List what a host's rooms are doing now, as JSON, if it is stored under a tag."""
    rows = db.rows(
        """SELECT activity FROM rooms JOIN activities ON room_id = id
           WHERE host = ? AND code IS NOT NULL
             AND number = (SELECT max(number) FROM activities WHERE room_id = id)
             AND json_extract(activity, '$.type') = ?""",
        host,
        tag,
    )
    return [activity for (activity,) in rows]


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


def _merge(db: Database, old: Person, new: Person, module: str) -> None:
    """Give `new` the draft that has got further, with its progress. Their own wins a tie."""
    written = {person: drafts(db, person).get(module) for person in (old, new)}
    made = {person: progress(db, [person])[person].get(module) for person in (old, new)}

    def standing(person: Person) -> tuple[bool, int]:
        draft = written[person]
        return bool(draft and not draft.is_starter), (made[person] or Progress()).best

    ahead, behind = (old, new) if standing(old) > standing(new) else (new, old)
    if current := written[ahead] or written[behind]:
        _put(db, new, module, current)
        if (other := written[behind]) and other.source != current.source:
            _keep(db, new, module, other, "merged")
    if latest := made[ahead] or made[behind]:
        best = max(it.best for it in made.values() if it)
        save_progress(db, new, module, replace(latest, best=best))


def _put(db: Database, person: Person, module: str, draft: Draft) -> None:
    db.run("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)", person, module, *draft)


def _keep(
    db: Database,
    person: Person,
    module: str,
    draft: Draft,
    reason: versions.Reason,
    mark: float | None = None,
) -> None:
    if not draft.is_starter:
        versions.keep(db, person, module, draft.source, reason, mark)
