"""A large room is gone at once, and its games are cleared away afterwards."""

import time

import pytest

from tests.server import Server
from tests.webapp import lesson
from tests.webapp.store.test_scrubbing import on_disk
from webapp.store import remains
from webapp.store.rooms import CLEARED_AT_ONCE

TABLES = "rooms", "games", "steps", "answer_records"


def counts(db):
    return [db.value(f"SELECT count(*) FROM {table}") for table in TABLES]


@pytest.fixture
def before(open_room, rooms):
    """Counts the rows of one room, and then opens and deletes another of many rounds."""
    open_room()
    counted, room = counts(rooms.db), open_room(pupils=0, start=False, pack="sums-1")
    room.join("Gal·la")
    room.command("start")
    room.command("end")
    lesson.repeat(room, times=2 * CLEARED_AT_ONCE)
    room.host.read(f"/t/{room.id}/answers")
    room.command("delete")
    assert room.host.get(f"/t/{room.id}/wall").status_code == 404
    return counted


def test_its_names_go_at_once_and_its_games_piece_by_piece(before, rooms, tmp_path):
    assert not on_disk(tmp_path / "data", "Gal·la")
    assert counts(rooms.db)[1] == before[1] + CLEARED_AT_ONCE
    while remains.clear_a_piece(rooms.db):
        pass
    assert counts(rooms.db) == before


def test_a_long_game_takes_several_pieces(owner, rooms, monkeypatch):
    monkeypatch.setattr(remains, "STEPS", 1)
    room_id = owner.start("snakes")
    owner.move(room_id)
    remains.set_aside(rooms.db, room_id)
    *_, steps, _records = counts(rooms.db)
    remains.clear_a_piece(rooms.db)
    assert counts(rooms.db)[2] == steps - 1 > 0


def test_a_small_room_leaves_nothing(open_room, rooms):
    open_room().command("delete")
    assert counts(rooms.db) == [0, 0, 0, 0]


@pytest.mark.slow
@pytest.mark.exhaustive
def test_the_next_server_finishes_what_a_killed_one_left(before, rooms, tmp_path):
    with Server(tmp_path / "data"):
        give_up = time.monotonic() + 30
        while counts(rooms.db) != before and time.monotonic() < give_up:
            time.sleep(0.1)
    assert counts(rooms.db) == before
