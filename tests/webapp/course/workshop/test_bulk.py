"""However much a pupil writes or reports, other people's moves don't wait for it."""

import json
from unittest.mock import Mock

import pytest

from tests.webapp.course.workshop.pupils import write
from tests.webapp.course.workshop.test_rooms import Lesson
from tests.webapp.screens.tabs import Tab
from webapp.course.workshop import listing
from webapp.server import slow


def test_code_on_the_projector_is_coloured_once_in_the_turn_of_whoever_changes_it(app, monkeypatch):
    lesson, run = Lesson(app), Mock(wraps=slow.run)
    listing._listing.cache_clear()
    monkeypatch.setattr(slow, "run", run)
    write(lesson.pupils[0], "match3", "first = 1")
    assert run.call_count == 0
    lesson.host.post(f"{lesson.path}/code/0/match3", shown="on")
    assert run.call_count == 1
    wall = Tab(lesson.host, lesson.now.id, "projector")
    assert "first" in wall.take()
    write(lesson.pupils[0], "match3", "second = 2")
    assert run.call_count == 2
    assert "second" in wall.take() and "second" in lesson.read("wall")
    assert run.call_count == 2


@pytest.mark.parametrize(
    "replies",
    [[{}] * 25_000, [{"unwritten": [""] * 25_000}], [{}, {"outcomes": [{"at": 0}] * 12_000}]],
    ids=["replies", "methods", "outcomes"],
)
def test_results_with_more_values_than_any_run_has_are_refused(owner, replies):
    answer = json.dumps({"replies": replies, "stopped": False})
    assert owner.post("/workshop/match3/results", answer=answer).status_code == 400
