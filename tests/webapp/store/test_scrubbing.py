"""A deleted room's names leave the file, even the old copies of rows that SQLite has moved."""

import random

import pytest

from tests.server import Server
from webapp.model import TEACHER, Seat, Table
from webapp.store import database


def on_disk(folder, name):
    return any(name.encode() in file.read_bytes() for file in folder.glob("games.*"))


@pytest.fixture
def left_behind(owner, tables, tmp_path):
    """Fills the file with rooms, deletes each, and gives the names that were there just after."""

    def delete_all():
        model, chance = tables.get(owner.start("snakes")), random.Random(0)
        tables.delete(model.id)  # its id is random, and would change which rows are moved
        ids = [chance.randbytes(8).hex() for _ in range(80)]
        for table_id in ids:
            people = [chance.randbytes(16).hex() for _ in range(chance.randint(5, 35))]
            seats = (Seat(n, person, f"Name-{table_id}") for n, person in enumerate(people))
            tables.add(Table(table_id, TEACHER, model.plan, tuple(seats)))
        for table_id in ids:
            tables.delete(table_id)
            if on_disk(tmp_path / "data", f"Name-{table_id}"):
                yield f"Name-{table_id}"

    return delete_all


def test_no_name_stays(left_behind, monkeypatch):
    monkeypatch.setattr(database, "REWRITTEN", 2**40)
    assert list(left_behind()) == []


@pytest.fixture
def stray_name(left_behind, monkeypatch):
    """One that stayed, as the file was too large to be rewritten at once."""
    monkeypatch.setattr(database, "REWRITTEN", 0)
    return next(left_behind(), None) or pytest.skip("this SQLite left no copy behind")


def test_a_large_file_is_rewritten_at_leisure(stray_name, tables, tmp_path):
    assert tables.db.owes_scrub
    tables.db.scrub(at_leisure=True)
    assert not on_disk(tmp_path / "data", stray_name) and not tables.db.owes_scrub


@pytest.mark.slow
@pytest.mark.exhaustive
def test_or_else_at_the_next_start(stray_name, tables, tmp_path):
    tables.db.close()
    with Server(tmp_path / "data"):
        assert not on_disk(tmp_path / "data", stray_name)


def test_a_snapshot_keeps_its_room_and_the_scrub_is_owed_until_it_ends(open_room, tables, tmp_path):
    room = open_room()
    with tables.db.snapshot() as db:
        seats = db.rows("SELECT seat FROM seats")
        room.command("delete")
        assert db.rows("SELECT seat FROM seats") == seats and tables.db.owes_scrub
    tables.db.scrub()
    assert not on_disk(tmp_path / "data", "Pupil 0") and not tables.db.owes_scrub
