"""A screen that can't stream asks for one event at a time."""

import gzip
import time

import pytest

from tests.webapp.screens.tabs import split
from webapp.screens import feed
from webapp.screens.polls import KEPT


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(feed, "PACE", 0)
    monkeypatch.setattr(feed, "PULSE", 0)


class Poller:
    def __init__(self, visitor, path):
        self.visitor, self.path, self.ticket = visitor, path, ""

    def poll(self):
        """The next event, without its ticket."""
        headers = {"Accept": "text/event-stream", "Accept-Encoding": "gzip"}
        reply = self.visitor.get(f"{self.path}?stream&poll={self.ticket}", headers=headers)
        self.size = len(reply.data)
        text = (gzip.decompress(reply.data) if reply.content_encoding else reply.data).decode()
        if text.startswith("id: "):
            self.ticket, _, text = text.removeprefix("id: ").partition("\n")
        return text.replace("data: ", "")


def is_whole(event):
    return None not in split(event)[1].values()


@pytest.mark.parametrize("screen", ["phone", "projector", "controls", "watcher"])
def test_a_screen_gets_all_of_itself_then_what_has_changed_or_a_heartbeat(open_room, screen):
    room = open_room()
    poller = {
        "phone": Poller(room.pupils[1], f"/t/{room.id}"),
        "projector": Poller(room.host, f"/t/{room.id}/wall"),
        "controls": Poller(room.host, f"/t/{room.id}/desk"),
        "watcher": Poller(room.pupils[1], f"/w/{room.now.watch_key}"),
    }[screen]
    assert is_whole(poller.poll())
    room.pupils[0].move(room.id)
    update = poller.poll()
    assert f'data-version="{room.now.version}"' in update and not is_whole(update)
    assert poller.poll() == feed.HEARTBEAT.decode()


def test_after_a_lost_reply_it_gets_all_of_itself_again(open_room):
    room = open_room()
    phone = Poller(room.pupils[1], f"/t/{room.id}")
    phone.poll()
    ticket = phone.ticket
    room.pupils[0].move(room.id)
    phone.poll()
    phone.ticket = ticket
    assert is_whole(phone.poll())


def test_a_ticket_is_of_no_use_to_anyone_else(open_room):
    room = open_room()
    desk, phone = Poller(room.host, f"/t/{room.id}/desk"), Poller(room.pupils[0], f"/t/{room.id}")
    desk.poll()
    phone.ticket = desk.ticket
    assert 'data-action="roll"' in phone.poll()


def test_a_pupil_who_is_removed_is_told(open_room):
    room = open_room()
    phone = Poller(room.pupils[0], f"/t/{room.id}")
    phone.poll()
    room.command("seats/0/remove")
    assert phone.poll() == feed.GONE.decode()


def test_screens_that_have_stopped_polling_stop_counting(app, open_room, monkeypatch):
    room, streams = open_room(), app.extensions["limits"].streams
    for _ in range(30):
        Poller(room.pupils[0], f"/t/{room.id}").poll()
    assert streams.total <= app.config["STREAMS_EACH"] + 1
    later = time.monotonic() + KEPT + 1
    monkeypatch.setattr(time, "monotonic", lambda: later)
    Poller(room.pupils[1], f"/t/{room.id}").poll()
    assert streams.total == 1


@pytest.mark.parametrize("kind", ["snakes", "gems"])
def test_a_class_of_35_that_polls_each_second_takes_under_two_megabits(open_room, kind):
    room, headers = open_room(kind, pupils=35), 1500  # bytes, there and back
    phone = Poller(room.pupils[-1], f"/t/{room.id}")
    phone.poll()
    for pupil in room.pupils[:12]:
        pupil.move(room.id)
    phone.poll()
    assert 35 * 8 * (phone.size + headers) < 2e6
