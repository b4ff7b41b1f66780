import pytest

from tests.webapp.questions.reports.lessons import ISLAND
from webapp.model import TEACHER
from webapp.store import packs


@pytest.fixture
def quiz(rooms, teacher, open_room):
    def open_quiz(questions=(ISLAND,), **options):
        packs.save(rooms.db, TEACHER, packs.Pack("pack", "Islands", questions))
        return open_room(host=teacher, pack="pack", **{"mode": "at-once"} | options)

    return open_quiz
