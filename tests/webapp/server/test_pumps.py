"""The pump, on pairs of sockets, with feeds that do as they are told."""

import socket
import time

import gevent
import pytest

from webapp.rooms.hub import Hub, Listener
from webapp.server.pumps import Outlet, Pumps


class Feed:
    room_id, ended = "table", False

    def __init__(self, due, on_take=lambda: None):
        self.due, self.on_take, self.taken = due, on_take, 0

    def take(self):
        self.on_take()
        self.taken += 1
        self.ended = self.taken == 3
        return b"news"


@pytest.fixture
def pump(monkeypatch):
    """Runs until every screen has gone, and gives them in the order that they went."""
    monkeypatch.setattr(Listener, "wait", lambda self, seconds: True)  # there is always news

    def run(*feeds):
        pumps, closed, pairs = Pumps(Hub(), patience=1), [], [socket.socketpair() for _ in feeds]
        for feed, (ours, _theirs) in zip(feeds, pairs, strict=True):
            pumps.add(Outlet(ours, feed, lambda feed=feed: closed.append(feed)))
        for _ in range(100):
            gevent.sleep(0)
        for _ours, theirs in pairs:
            theirs.close()
        return closed

    return run


def test_the_projector_goes_first_but_never_starves_a_phone(pump):
    order = []
    phone = Feed(time.monotonic, lambda: order.append("phone"))
    wall = Feed(lambda: 0, lambda: order.append("wall"))
    pump(phone, wall)
    assert order == ["wall", "phone"] * 3


def test_a_screen_in_trouble_is_closed_and_the_rest_go_on(pump):
    def fail():
        raise RuntimeError

    broken, sound = Feed(fail, fail), Feed(lambda: 0)
    assert pump(broken, sound) == [broken, sound] and sound.taken == 3
