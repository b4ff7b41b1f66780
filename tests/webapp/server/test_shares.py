"""A guest who asks for one page over and over rests between them, if that keeps others waiting."""

from types import SimpleNamespace

import greenlet
import pytest

from tests.webapp.classroom import Classroom
from tests.webapp.visitors import Visitor
from webapp.server import shares
from webapp.server.slow import CREDIT, SHARE

COST = 0.1  # seconds that each request is said to take


@pytest.fixture
def clock(monkeypatch):
    """It moves only when somebody rests, or a test adds to it."""
    clock = SimpleNamespace(now=0.0, cost=COST)
    clock.monotonic = clock.perf_counter = lambda: clock.now
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(shares, "time", clock)
    return clock


@pytest.fixture
def app(app, clock):
    shares.install(app, lambda: clock.cost)
    return app


def reload(visitor, times, **environ):
    return [visitor.get("/help", environ_overrides=environ).status_code for _ in range(times)]


def test_a_guest_gets_their_share_while_a_class_plays_and_nobody_else_waits(app, teacher, clock):
    guest, room = Visitor(app), Classroom(app)
    assert set(reload(guest, 30)) == {200}
    assert clock.now == pytest.approx(30 * COST / SHARE - CREDIT, abs=1.5)
    rested = clock.now
    reload(teacher, 30)
    reload(room.pupils[0], 3)
    assert clock.now == rested


def test_someone_alone_never_rests(app, clock):
    guest = Visitor(app)
    guest.start("snakes")
    reload(guest, 30)
    assert clock.now == 0


def test_nobody_pays_for_a_freeze_that_came_during_their_request(app, clock):
    pupil = Classroom(app).pupils[0]
    clock.cost = 9
    reload(pupil, 1)
    clock.cost = COST
    reload(pupil, 2)
    assert clock.now == 0


def test_a_move_never_waits(app, clock):
    room = Classroom(app)
    pupil, turn = room.pupils[0], room.pupils[0].turn(room.id)
    reload(pupil, 20)
    rested = clock.now
    for _ in range(5):
        pupil.post(f"/t/{room.id}/moves", turn)
    assert clock.now == rested > 0 and room.game.last.number == 1


def test_a_request_whose_browser_has_left_is_dropped_as_it_rests(app):
    guest = Visitor(app)
    Classroom(app)
    assert reload(guest, 20, **{"serps.abandoned": lambda: True})[-1] == 429


def test_a_request_does_not_pay_for_what_runs_while_it_waits(clock):
    stopwatch = shares.Stopwatch()
    before = greenlet.settrace(stopwatch.note_switch)
    try:
        clock.sleep(1)
        greenlet.greenlet(clock.sleep).switch(10)
        clock.sleep(2)
    finally:
        greenlet.settrace(before)
    assert [stopwatch.lap(), stopwatch.lap()] == [3, 0]
