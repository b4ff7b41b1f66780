"""Keeps the earlier versions of each person's modules, within a bound.

Whatever changes them is called inside a transaction, along with the change to the draft.
"""

import time
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from webapp.model import Person
from webapp.store.database import Database

Reason = Literal["tested", "replaced", "merged", "unsent"]


class Bound(NamedTuple):
    versions: int
    characters: int


# Each group has a bound of its own, so that none pushes another's versions out.
TESTED = Bound(20, 200_000)
REPLACED = Bound(20, 200_000)
FROM_ELSEWHERE = Bound(50, 500_000)  # room for both of the others, and the draft of their owner

SLIGHT = 20  # characters, whose loss is only typing


class Version(NamedTuple):
    id: int
    reason: Reason
    at: float
    mark: float | None
    elsewhere: bool
    unseen: bool
    source: str


def of(db: Database, person: Person, module: str) -> list[Version]:
    """List a person's versions of a module, the latest first."""
    rows = db.rows(
        f"""SELECT {", ".join(Version._fields)} FROM versions
            WHERE person = ? AND module = ? ORDER BY at DESC, id DESC""",
        person,
        module,
    )
    return [Version(*row) for row in rows]


def best(versions: Sequence[Version]) -> Version | None:
    """Return the first of the versions with the highest mark, if any has earned one."""
    return max((it for it in versions if it.mark), key=lambda it: it.mark or 0, default=None)


def any_unseen(db: Database, person: Person, module: str) -> bool:
    sql = "SELECT 1 FROM versions WHERE person = ? AND module = ? AND unseen"
    return bool(db.value(sql, person, module))


def note_seen(db: Database, person: Person, module: str) -> None:
    sql = "UPDATE versions SET unseen = 0 WHERE person = ? AND module = ? AND unseen"
    db.run(sql, person, module)


def keep(
    db: Database,
    person: Person,
    module: str,
    source: str,
    reason: Reason,
    mark: float | None = None,
) -> None:
    """Keep a text as a version, unless it is blank, and delete those that no longer fit."""
    if source.strip():
        elsewhere = reason in ("merged", "unsent")
        _add(
            db, person, module, Version(0, reason, time.time(), mark, elsewhere, elsewhere, source)
        )
        _trim(db, person, module)


def move(db: Database, old: Person, new: Person, module: str) -> None:
    """Give one person's versions of a module to another."""
    for version in reversed(of(db, old, module)):
        _add(db, new, module, version._replace(elsewhere=True))
    db.run("DELETE FROM versions WHERE person = ? AND module = ?", old, module)
    _trim(db, new, module)


def drops_most(before: str, after: str) -> bool:
    r"""Say whether a change loses most of a text, or most of what isn't a comment in it.

    >>> code = "def double(number):\n    return number + number\n"
    >>> drops_most(code, ""), drops_most(code, "for letter in 'something else': print(letter)")
    (True, True)
    >>> drops_most(code, code.replace("+ number", "* 2")), drops_most(code, code.replace("  ", " "))
    (False, False)
    """
    start = _shared_start(before, after)
    end = _shared_start(before[start:][::-1], after[start:][::-1])
    staying = set(_lines(after))
    lost = [line for line in _lines(before[start : len(before) - end]) if line not in staying]
    return any(
        _size(lost, comments) > max(SLIGHT, _size(_lines(before), comments) / 2)
        for comments in (True, False)
    )


def _shared_start(one: str, other: str) -> int:
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines()]


def _size(lines: list[str], with_comments: bool) -> int:
    return sum(len(line) for line in lines if with_comments or not line.startswith("#"))


def _add(db: Database, person: Person, module: str, new: Version) -> None:
    """Store a version. If its text is there already, that one gains whatever protects this one."""
    same = next((it for it in of(db, person, module) if it.source == new.source), None)
    if same:
        new = new._replace(
            reason=same.reason if new.reason == "tested" else new.reason,
            at=max(same.at, new.at),
            mark=max((it.mark for it in (same, new) if it.mark is not None), default=None),
            elsewhere=same.elsewhere or new.elsewhere,
            unseen=same.unseen or new.unseen,
        )
    db.run(
        "REPLACE INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        same and same.id,
        person,
        module,
        *new[1:],
    )


def _trim(db: Database, person: Person, module: str) -> None:
    versions = of(db, person, module)
    for version in set(_surplus(versions)) - {best(versions)}:
        db.run("DELETE FROM versions WHERE id = ?", version.id)


def _surplus(versions: Sequence[Version]) -> Iterator[Version]:
    """Yield the oldest versions of each group, beyond its bound. Runs of the tests go first."""
    own = [it for it in versions if not it.elsewhere]
    others = [it for it in versions if it.elsewhere]
    for bound, group in (
        (TESTED, [it for it in own if it.reason == "tested"]),
        (REPLACED, [it for it in own if it.reason != "tested"]),
        (FROM_ELSEWHERE, sorted(others, key=lambda it: (it.reason == "tested", not it.unseen))),
    ):
        sizes = accumulate(len(it.source) for it in group)
        yield from group[min(bound.versions, sum(size <= bound.characters for size in sizes)) :]
