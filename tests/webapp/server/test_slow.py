"""Slow work takes turns: few for each person, fair between people, and none for nobody."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.webapp import lesson
from tests.webapp.visitors import text_of
from webapp.model import TEACHER
from webapp.server import slow
from webapp.server.connections import Handler
from webapp.web.limits import TOO_MUCH_AT_ONCE, OverLimit


class Line:
    """A queue whose clock moves only by the work that is done."""

    def __init__(self, pool):
        self.queue, self.done, self.now, self._pool = slow.Queue(most_each=3), [], 100, pool

    def work(self, person, seconds=0.1, abandoned=lambda: False):
        with self.queue.turn(slow.Job(person, abandoned)):
            self.done.append(person)
            self.now += seconds

    def busy(self):
        return self.queue.turn(slow.Job("somebody else", lambda: False))

    def ask(self, person, **options):
        """From another thread. Returns once it is in the queue, or has been answered."""
        before = set(self.queue.waiting)
        asked = self._pool.submit(self.work, person, **options)
        while set(self.queue.waiting) <= before and not asked.done():
            time.sleep(0.001)
        return asked


@pytest.fixture
def line(monkeypatch):
    with ThreadPoolExecutor(10) as pool:
        line = Line(pool)
        monkeypatch.setattr(slow, "time", SimpleNamespace(monotonic=lambda: line.now))
        yield line
        line.now += 10**6  # so that nobody is left resting


def finish(requests):
    for request in requests:
        request.result(timeout=30)


def test_a_newcomer_waits_for_one_job_and_not_for_a_pile(line):
    with line.busy():
        requests = [line.ask(person) for person in ("Pau", "Pau", "Pau", TEACHER)]
    finish(requests)
    assert line.done == ["Pau", TEACHER, "Pau", "Pau"]


def test_one_person_can_have_only_a_few_waiting(line):
    with line.busy():
        requests = [line.ask(person) for person in ("Pau", "Pau", "Pau", "Núria")]
        assert isinstance(line.ask("Pau").exception(timeout=30), OverLimit)
    finish(requests)


def test_of_many_reloads_only_the_last_is_done(line):
    with line.busy():
        for _ in range(8):
            left = threading.Event()
            line.ask("Pau", abandoned=left.is_set)
            left.set()
        last = line.ask("Pau")
    finish([last])
    assert line.done == ["Pau"]


def test_a_guest_rests_after_long_work_and_the_teacher_does_not(line):
    line.work("Pau", seconds=10)
    resting = line.ask("Pau")
    finish(line.ask(TEACHER, seconds=10) for _ in range(2))
    assert not resting.done()
    line.now += 20
    finish([resting])


def test_work_that_fails_gives_up_its_turn(line):
    with pytest.raises(ZeroDivisionError), line.busy():
        raise ZeroDivisionError
    finish([line.ask("Pau")])


@pytest.mark.parametrize(
    "page", ["doctest", "results.csv", "answers", "answers-by-pupil.csv", "games", "chances"]
)
def test_a_report_waits_its_turn_and_keeps_off_the_connection_that_moves_use(
    open_room, rooms, monkeypatch, page
):
    room = open_room(**({} if page == "chances" else {"pack": "sums-1"}))
    path = f"/t/{room.id}/{page}"
    monkeypatch.setattr(rooms.db, "rows", None)
    assert room.host.get(path).status_code == 200
    reply = room.host.get(path, environ_overrides={"serps.abandoned": lambda: True})
    assert reply.status_code == 429 and TOO_MUCH_AT_ONCE in text_of(reply)


@pytest.mark.parametrize("page", ["", "/file", "/delete", "/questions/any"])
def test_a_pack_s_pages_wait_their_turn(owner, page):
    lesson.give_pack(owner, lesson.pack_of(1))
    reply = owner.get(f"/packs/pack{page}", environ_overrides={"serps.abandoned": lambda: True})
    assert reply.status_code == 429


def test_a_request_is_abandoned_when_its_browser_hangs_up():
    ours, browser = socket.socketpair()
    with ours, browser:
        handler = SimpleNamespace(socket=ours, server=SimpleNamespace(patience=5))
        assert not Handler._abandoned(handler)
        browser.close()
        assert Handler._abandoned(handler) and ours.gettimeout() == 5
