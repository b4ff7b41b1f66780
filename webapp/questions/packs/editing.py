"""Adds, changes, moves and removes a pack's questions, so that doing it twice does no harm."""

import hashlib
import time
from collections import Counter
from dataclasses import replace

from core.game import Refused
from core.questions import Question
from webapp.questions.formats.findings import MOST_QUESTIONS
from webapp.store.packs import Deleted, Pack

MOST_DELETED = 10  # that can be brought back


def keys(pack: Pack) -> list[str]:
    """A name for each question, which is gone once that question changes or goes.

    Its position wouldn't do: a double click on Delete would take the next question too.
    """
    copies = Counter(pack.questions)
    seen: Counter[Question] = Counter()
    found = []
    for question in pack.questions:
        seen[question] += 1
        described = ascii((question, seen[question], copies[question]))
        found.append(hashlib.sha256(described.encode()).hexdigest()[:16])
    return found


def position(pack: Pack, key: str) -> int | None:
    return next((at for at, other in enumerate(keys(pack)) if other == key), None)


def put(pack: Pack, question: Question, key: str = "") -> tuple[Pack, int]:
    """The pack with this question in place of `key`, or else at the end, and its position.

    If another tab has changed that question meanwhile, both versions are kept.
    """
    old = pack.questions
    if key and (at := position(pack, key)) is not None:
        return replace(pack, questions=(*old[:at], question, *old[at + 1 :])), at
    if question in old:
        return pack, old.index(question)
    return _inserted(pack, question, len(old))


def move(pack: Pack, at: int, to: int) -> tuple[Pack, int]:
    """Return the pack with a question as near as can be to another position, and that position."""
    return _inserted(_without(pack, at), pack.questions[at], to)


def remove(pack: Pack, at: int, key: str) -> Pack:
    """Return the pack without a question, which `bring_back` can then find by its key."""
    deleted = (*pack.deleted, Deleted(key, pack.questions[at], at, time.time()))
    return replace(_without(pack, at), deleted=deleted[-MOST_DELETED:])


def deleted_as(pack: Pack, key: str) -> Deleted | None:
    return next((it for it in reversed(pack.deleted) if it.key == key), None)


def bring_back(pack: Pack, deleted: Deleted) -> tuple[Pack, int]:
    """Return the pack with a deleted question where it was, and its position."""
    others = tuple(it for it in pack.deleted if it.key != deleted.key)
    return _inserted(replace(pack, deleted=others), deleted.question, deleted.at)


def _inserted(pack: Pack, question: Question, at: int) -> tuple[Pack, int]:
    old = pack.questions
    if len(old) >= MOST_QUESTIONS:
        raise Refused("This pack is full: it can have %(most)s questions.", most=MOST_QUESTIONS)
    at = min(max(at, 0), len(old))
    return replace(pack, questions=(*old[:at], question, *old[at:])), at


def _without(pack: Pack, at: int) -> Pack:
    return replace(pack, questions=pack.questions[:at] + pack.questions[at + 1 :])
