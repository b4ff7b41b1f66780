"""Adds, changes and removes a pack's questions, so that doing it twice does no harm."""

import hashlib
from collections import Counter
from dataclasses import replace

from core.game import Refused
from core.questions import Question
from webapp.questions.formats.findings import MOST_QUESTIONS
from webapp.store.packs import Pack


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
    if len(old) >= MOST_QUESTIONS:
        raise Refused("This pack is full: it can have %(most)s questions.", most=MOST_QUESTIONS)
    return replace(pack, questions=(*old, question)), len(old)


def remove(pack: Pack, at: int) -> Pack:
    return replace(pack, questions=pack.questions[:at] + pack.questions[at + 1 :])
