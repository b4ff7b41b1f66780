"""`--keep-days` deletes old games and names, and nothing else ever does."""

import time
from types import SimpleNamespace

import pytest

from tests.server import Server
from webapp.rooms import expiry


def counts(db, *tables):
    return [db.value(f"SELECT count(*) FROM {table}") for table in tables]


def test_old_games_and_names_go_and_the_rest_stays(owner, rooms, open_room, later, tmp_path):
    old = open_room(host=owner, start=False)
    old.join("Zoraida")
    old.command("start")
    owner.play_out(owner.start("gems", moves=1))
    owner.play_out(owner.start("gems", level=1))
    owner.post("/boards", how="course")
    owner.post("/packs", id="0" * 12)
    later(2 * expiry.DAY)
    recent = open_room()
    later(29 * expiry.DAY)
    expiry.sweep(rooms, days=30)
    assert owner.get(f"/t/{old.id}/wall").status_code == 404
    assert len(recent.names) == 2
    assert counts(rooms.db, "rooms", "games", "records", "boards", "packs") == [1, 1, 2, 1, 1]
    assert not any(b"Zoraida" in file.read_bytes() for file in (tmp_path / "data").iterdir())


def test_it_sweeps_again_while_the_server_runs(owner, rooms, later, monkeypatch):
    owner.start("gems")
    threads, waits = [], iter([2 * expiry.DAY])

    def thread(target, **options):
        return SimpleNamespace(start=lambda: threads.append(target))

    monkeypatch.setattr(expiry.threading, "Thread", thread)
    monkeypatch.setattr(time, "sleep", lambda seconds: seconds > 1 and later(next(waits)))
    expiry.start(rooms, days=1)
    assert counts(rooms.db, "rooms") == [1]
    with pytest.raises(StopIteration):  # at its second long sleep
        threads[0]()
    assert counts(rooms.db, "rooms") == [0]


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_start_deletes_only_when_asked(owner, rooms, tmp_path):
    owner.start("gems")
    rooms.db.run("UPDATE rooms SET touched = touched - ?", 4000 * expiry.DAY)
    with Server(tmp_path / "data"):
        assert counts(rooms.db, "rooms") == [1]
    with Server(tmp_path / "data", "--keep-days", "30") as server:
        assert counts(rooms.db, "rooms") == [0] and "deleted: 30" in server.greeting
