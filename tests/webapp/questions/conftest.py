"""A room that asks a teacher's own questions."""

import pytest

from core.questions import Question
from webapp.model import TEACHER
from webapp.store import packs

SECRET = "Zanzibar"
TYPED = (Question("Which <b>island?", (SECRET,)),)


@pytest.fixture
def quiz(rooms, teacher, open_room):
    def open_quiz(questions=TYPED, **options):
        packs.save(rooms.db, TEACHER, packs.Pack("pack", "Islands", questions))
        return open_room(host=teacher, pack="pack", **options)

    return open_quiz
