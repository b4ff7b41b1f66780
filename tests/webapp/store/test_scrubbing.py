"""A deleted room's names leave the file, even the old copies of rows that SQLite has moved."""

import random

import pytest

from tests.server import Server
from webapp.model import TEACHER, Room, Round, Seat
from webapp.store import database


def on_disk(folder, name):
    return any(name.encode() in file.read_bytes() for file in folder.glob("games.*"))


@pytest.fixture
def left_behind(owner, rooms, tmp_path):
    """Fills the file with rooms, deletes each, and gives the names that were there just after."""

    def delete_all():
        model, chance = rooms.get(owner.start("snakes")), random.Random(0)
        rooms.delete(model.id)  # its id is random, and would change which rows are moved
        ids = [chance.randbytes(8).hex() for _ in range(80)]
        for room_id in ids:
            people = [chance.randbytes(16).hex() for _ in range(chance.randint(5, 35))]
            seats = (Seat(n, person, f"Name-{room_id}") for n, person in enumerate(people))
            rooms.add(Room(room_id, TEACHER, Round(model.round.plan), tuple(seats)))
        for room_id in ids:
            rooms.delete(room_id)
            if on_disk(tmp_path / "data", f"Name-{room_id}"):
                yield f"Name-{room_id}"

    return delete_all


def test_no_name_stays(left_behind, monkeypatch):
    monkeypatch.setattr(database, "REWRITTEN", 2**40)
    assert list(left_behind()) == []


@pytest.fixture
def stray_name(left_behind, monkeypatch):
    """One that stayed, as the file was too large to be rewritten at once."""
    monkeypatch.setattr(database, "REWRITTEN", 0)
    return next(left_behind(), None) or pytest.skip("this SQLite left no copy behind")


def test_a_large_file_is_rewritten_at_leisure(stray_name, rooms, tmp_path):
    assert rooms.db.owes_scrub
    rooms.db.scrub(at_leisure=True)
    assert not on_disk(tmp_path / "data", stray_name) and not rooms.db.owes_scrub


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_small_file_that_is_owed_a_rewrite_gets_it_at_the_start(stray_name, rooms, tmp_path):
    rooms.db.close()
    with Server(tmp_path / "data"):
        assert not on_disk(tmp_path / "data", stray_name)


def test_a_snapshot_keeps_its_room_and_the_scrub_is_owed_until_it_ends(open_room, rooms, tmp_path):
    room = open_room()
    with rooms.db.snapshot() as db:
        seats = db.rows("SELECT seat FROM seats")
        room.command("delete")
        assert db.rows("SELECT seat FROM seats") == seats and rooms.db.owes_scrub
    rooms.db.scrub()
    assert not on_disk(tmp_path / "data", "Pupil 0") and not rooms.db.owes_scrub
