"""A full disk, a lock, damage, a newer version and a second server: a message, and no loss."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.server import ROOT, Server
from tests.webapp.faults.phones import Phone
from tests.webapp.visitors import Visitor, text_of
from webapp.store import faults
from webapp.store import rooms as store
from webapp.store.database import Database

TWO_PEOPLE = {"who-0": "person", "who-1": "person"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "games.sqlite3"


def connect(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def contents(path):
    """The file, and its log if that holds anything."""
    log = path.with_name(f"{path.name}-wal")
    return path.read_bytes(), log.read_bytes() if log.exists() else b""


def spoil(path, table):
    with connect(path) as other:
        [(page,)] = other.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
        [(size,)] = other.execute("PRAGMA page_size")
    # In another process: closing the file in this one would drop SQLite's locks on it.
    script = f"f = open({str(path)!r}, 'r+b'); f.seek({(page - 1) * size}); f.write(b'x' * {size})"
    subprocess.run([sys.executable, "-c", script + "; f.close()"], check=True)


def fault_on_opening(path):
    before = contents(path)
    with pytest.raises(faults.Fault) as caught:
        Database(path)
    assert contents(path) == before
    return caught.value.message


def test_on_a_full_disk_a_move_is_refused_and_can_be_made_later(owner, rooms):
    room_id = owner.start("gems", length="endless")
    rooms.db.value("PRAGMA max_page_count = 1")  # no more pages than it has
    for _ in range(50):
        before = rooms.get(room_id)
        if (reply := owner.try_move(room_id)).status_code != 200:
            break
    assert reply.status_code == 503 and faults.FULL in text_of(reply)
    assert rooms.get(room_id) is before
    assert (
        store.load(rooms.db, room_id).round.games[0].last.number
        == before.round.games[0].last.number
    )
    rooms.db.value("PRAGMA max_page_count = 1000000")
    owner.move(room_id)
    assert (
        store.load(rooms.db, room_id).round.games[0].last.number
        == before.round.games[0].last.number + 1
    )


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
@pytest.mark.slow
@pytest.mark.exhaustive
def test_the_real_server_plays_on_when_its_disk_takes_writes_again(tmp_path):
    import resource

    with Server(tmp_path, popen={"stderr": subprocess.PIPE}) as server:
        phone = Phone(server.port)
        table = phone.open("/new/snakes", TWO_PEOPLE)
        turn = phone.turn(table)
        _, hard = usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, hard))
        reply = phone.try_roll(table, turn)
        assert reply.status == 503 and "use its disk" in reply.text
        assert faults.UNWRITABLE in server.process.stderr.readline()
        assert phone.turn(table) == turn
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        phone.roll(table, turn)
        server.kill()
        server.start()
        assert int(phone.turn(table)["turn"]) == int(turn["turn"]) + 1


def test_a_lock_stops_moves_but_not_pages_and_is_waited_for_once(app, rooms, path, caplog):
    pupil = Visitor(app, "ca")
    room_id = pupil.start("snakes", TWO_PEOPLE)
    with connect(path) as other:
        other.execute("BEGIN IMMEDIATE")
        for _ in range(3):
            reply = pupil.try_move(room_id)
            assert reply.status_code == 503 and "ha bloquejat" in text_of(reply)
        assert rooms.db.value("PRAGMA busy_timeout") == 0 and len(caplog.records) == 1
        assert pupil.get("/").status_code == 200 and pupil.game(room_id).last.number == 0
    pupil.move(room_id)
    assert pupil.game(room_id).last.number == 1
    assert rooms.db.value("PRAGMA busy_timeout") > 0


def test_the_computer_moves_once_the_lock_has_gone(owner, rooms, path, later):
    room_id = owner.start("gems", who="computer")
    with connect(path) as other:
        other.execute("BEGIN IMMEDIATE")
        later(1)
        assert rooms.get(room_id).round.games[0].last.number == 0
    later(6)
    assert rooms.get(room_id).round.games[0].last.number == 1


def test_damage_found_in_play_stops_all_writing(owner, rooms, path):
    room_id = owner.start("snakes", TWO_PEOPLE)
    rooms.db.scrub()
    owner.move(room_id)
    spoil(path, "packs")
    rooms.db.run("PRAGMA shrink_memory")
    before = path.stat()
    for reply in owner.post("/packs", id="0" * 12), owner.try_move(room_id):
        assert reply.status_code == 503 and faults.DAMAGED in text_of(reply)
    assert owner.game(room_id).last.number == 1
    rooms.db.close()
    assert path.stat().st_mtime_ns == before.st_mtime_ns
    assert fault_on_opening(path) == faults.DAMAGED


@pytest.mark.parametrize("harm", ["page", "cut short", "another program's"])
def test_a_damaged_file_is_not_opened(rooms, path, harm):
    rooms.db.close()
    if harm == "page":
        spoil(path, "steps")
    elif harm == "cut short":
        path.write_bytes(path.read_bytes()[:10_000])
    else:
        path.unlink()
        with connect(path) as other:
            other.execute("CREATE TABLE recipes (name)")
    assert fault_on_opening(path) == faults.DAMAGED


def test_a_newer_versions_file_is_not_opened(rooms, path):
    rooms.db.run("PRAGMA user_version = 999")
    rooms.db.close()
    assert fault_on_opening(path) == faults.NEWER


def test_a_locked_file_is_opened_once_the_lock_has_gone(rooms, path):
    rooms.db.close()
    with connect(path) as other:
        other.execute("BEGIN IMMEDIATE")
        assert fault_on_opening(path) == faults.LOCKED
    Database(path).close()


@pytest.mark.slow
@pytest.mark.exhaustive
def test_a_second_server_is_refused_until_the_first_has_died(tmp_path):
    options = ["--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", str(tmp_path)]
    with Server(tmp_path) as first:
        before = contents(tmp_path / "games.sqlite3")
        second = subprocess.run(
            [sys.executable, "-m", "webapp", *options],
            cwd=ROOT,
            env=os.environ | {"LANGUAGE": "es"},
            capture_output=True,
            encoding="utf-8",
            timeout=30,
        )
        (line,) = second.stderr.splitlines()
        assert second.returncode == 1 and "ya está en marcha" in line and str(tmp_path) in line
        assert contents(tmp_path / "games.sqlite3") == before
        first.kill()
        first.start()


@pytest.mark.slow
@pytest.mark.exhaustive
def test_flask_run_claims_the_folder_at_its_first_request(tmp_path, start_app):
    with Server(tmp_path / "data"):
        reply = start_app(CLOCK=True).test_client().get("/", headers={"Accept-Language": "en"})
    assert reply.status_code == 503 and faults.TAKEN in text_of(reply)
