"""Who is sent a move at once, who a little later, and how little is sent."""

import gzip
import time

import pytest

from tests.webapp.screens.tabs import Tab
from tests.webapp.visitors import HTMX
from webapp.screens.feed import PACE, PROJECTOR_SHARE, PULSE


@pytest.fixture
def clock(monkeypatch):
    """Stands still until a test adds to it."""
    now = [1000.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


def watching(room):
    tabs = [Tab(room.host, room.id, "projector"), Tab(room.host, room.id, "controls")]
    tabs += [Tab(pupil, room.id) for pupil in room.pupils]
    for tab in tabs:
        assert tab.is_due()
        tab.show(tab.take())
    return tabs


def test_the_projector_the_mover_and_the_next_get_a_move_at_once(open_room, clock):
    wall, desk, mover, following, other = tabs = watching(open_room(pupils=3, mode="turns"))
    clock[0] += PROJECTOR_SHARE * PACE
    mover.press("moves")
    assert [tab for tab in tabs if tab.is_due()] == [wall, mover, following]
    assert wall.feed.due() < mover.feed.due()
    clock[0] += PACE
    assert desk.is_due() and other.is_due() and PACE < 0.5


def test_the_projector_gets_a_burst_of_moves_in_one_update(open_room, clock):
    wall, _desk, *phones = watching(open_room(pupils=3))
    for phone in phones[:2]:
        phone.press("moves")
        assert not wall.is_due()
    clock[0] += PROJECTOR_SHARE * PACE
    assert wall.is_due() and wall.take().count("data-moved") == 2


def test_all_at_once_a_new_round_reaches_everyone_at_once(open_room, clock):
    _wall, _desk, *phones = watching(open_room(pupils=3))
    for phone in phones:
        assert not any(other.is_due() for other in phones)
        phone.press("moves")
        phone.take()
    assert [phone.is_due() for phone in phones] == [True, True, False]


def test_a_follower_gets_several_moves_in_one_update(open_room, clock):
    _wall, _desk, *phones = watching(open_room(pupils=3))
    for phone in phones[:2]:
        phone.press("moves")
    update = phones[2].take()
    assert 'data-step="2"' in update and update.count("data-moved") == 2


def test_a_quiet_screen_gets_a_heartbeat(open_room, clock):
    wall, *_others = watching(open_room())
    clock[0] += PULSE - 0.1
    assert not wall.is_due()
    clock[0] += 0.1
    assert wall.is_due() and wall.take() == ""


def test_a_quiet_minute_costs_a_phone_a_few_hundred_bytes(open_room, clock):
    phone, sent = watching(open_room())[2], 0
    for _ in range(60):
        clock[0] += 1
        sent += len(phone.feed.take()) if phone.is_due() else 0
    assert 0 < sent < 300


def test_a_hint_outlasts_a_classmates_move(open_room):
    room = open_room("gems")
    phone = watching(room)[2]
    room.pupils[1].move(room.id)
    phone.press("hint")
    for _ in range(2):
        phone.show(phone.take())
        room.pupils[1].move(room.id)
    assert "data-hint" in phone.slots["board"]


def test_a_classmates_roll_costs_a_phone_a_few_hundred_bytes(open_room):
    room = open_room(pupils=35)
    phone, sizes = Tab(room.pupils[-1], room.id), []
    for pupil in room.pupils[:12]:
        pupil.move(room.id)
        sizes.append(len(phone.feed.take()))
    assert max(sizes[2:]) < 600


def test_a_reply_is_compressed_and_leaves_the_backdrop_out(owner):
    room_id = owner.start("snakes")
    headers = HTMX | {"Accept-Encoding": "gzip"}
    reply = gzip.decompress(owner.post(f"/t/{room_id}/moves", owner.turn(room_id), headers).data)
    assert b'data-step="1"' in reply and b'id="backdrop" data-keep' in reply
