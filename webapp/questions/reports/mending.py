"""Adds an answer that the teacher has accepted to the pack that its question came from.

A game keeps its questions and its pack's name, but not the pack's id. So the pack is looked for.
"""

from dataclasses import replace
from typing import NamedTuple

from core.game import Refused
from webapp.kind import Shelf
from webapp.questions.formats import checking
from webapp.questions.packs import saving
from webapp.questions.reports.report import Wording, identity
from webapp.server import slow
from webapp.store import packs
from webapp.store.packs import Pack


class Mended(NamedTuple):
    pack: Pack
    changed: bool  # or else it accepted that answer already


def mended(shelf: Shelf, pack_name: str, wording: Wording) -> Mended:
    """The pack as it would be with the answer. If that can't be, the refusal says why."""
    pack, at = _find(shelf, pack_name, wording)
    question, answer = pack.questions[at], checking.clean(wording.answer)
    if question.accepts(answer):
        return Mended(pack, changed=False)
    if question.wrong:
        raise Refused("In the pack this question has choices, so it takes no typed answer.")
    right = checking.question(question.text, (*question.right, answer), ()).right
    questions = (*pack.questions[:at], replace(question, right=right), *pack.questions[at + 1 :])
    return Mended(replace(pack, questions=questions), changed=True)


def mend(shelf: Shelf, pack_name: str, wording: Wording) -> Pack:
    """Call it in a slow turn, as the editor does, so that the pack can't change meanwhile."""
    pack, changed = mended(shelf, pack_name, wording)
    if changed:
        saving.save(shelf.db, shelf.person, pack)
    return pack


def _find(shelf: Shelf, pack_name: str, wording: Wording) -> tuple[Pack, int]:
    """In the pack of that name or, as it may have been renamed, in any other."""
    labels = packs.mentioning(shelf.db, shelf.person, wording.question.text)
    for label in sorted(labels, key=lambda label: label.name != pack_name):
        if pack := slow.run_now(packs.get, shelf.db, shelf.person, label.id):
            for at, question in enumerate(pack.questions):
                if identity(question) == identity(wording.question):
                    return pack, at
    raise Refused(
        "It can't be added to a pack: this question is built in, or has been changed or deleted."
    )
