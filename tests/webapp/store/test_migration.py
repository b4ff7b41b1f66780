"""Bringing an old database up to date loses nothing, even if it is cut short."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from core.game import Setup
from core.questions import Question
from tests.server import ROOT
from webapp.model import Plan
from webapp.store import database, packs
from webapp.store import rooms as store
from webapp.store.codec import codec
from webapp.store.database import Database

KILLED_AT_THE_END = """
import os, sqlite3, sys
from dataclasses import replace
from pathlib import Path
from webapp.store import database

class Dying(sqlite3.Connection):
    def executescript(self, sql):
        self.execute("PRAGMA cache_size = 1")  # so that the unfinished work reaches the disk
        last_line = "user_version = " + sys.argv[2]
        self.set_trace_callback(lambda line: last_line in line and os._exit(9))
        return super().executescript(sql)

connect = sqlite3.connect
sqlite3.connect = lambda *args, **options: connect(*args, factory=Dying, **options)
database.Database(Path(sys.argv[1]))
"""


@pytest.fixture(params=["format-1", "format-1-questions"])
def path(request, app, tmp_path):
    """The app is here to register the games' tags."""
    shutil.copytree(Path(__file__).parents[1] / request.param, tmp_path / "old")
    return tmp_path / "old" / "games.sqlite3"


def rows(path, sql):
    with closing(sqlite3.connect(path)) as file:
        return file.execute(sql).fetchall()


def everything(path):
    with closing(sqlite3.connect(path)) as file:
        return list(file.iterdump())


def test_every_plan_game_and_pack_is_as_it_was(path):
    plans = rows(path, "SELECT id, details FROM tables")
    setups = rows(path, "SELECT id, setup FROM games")
    shelf = rows(path, "SELECT person, id, questions FROM packs")
    with closing(Database(path)) as db:
        for room_id, details in plans:
            old, new = json.loads(details)["plan"], store.load(db, room_id).round.plan
            assert new.mode.name == old["way"]
            assert codec.dump(new) == codec.dump(replace(codec.build(old, Plan), mode=new.mode))
        for game_id, setup in setups:
            old, new = codec.load(setup, Setup), store.load_game(db, game_id).setup
            assert codec.dump(new, Setup) == codec.dump(old, Setup)
        for person, pack_id, questions in shelf:
            old = codec.load(questions, tuple[Question, ...])
            assert packs.get(db, person, pack_id).questions == old


def test_each_version_is_left_once(path):
    def questions_in_games():
        decks = [
            json.loads(setup).get("deck", {}) for (setup,) in rows(path, "SELECT setup FROM games")
        ]
        return [deck["questions"] for deck in decks if deck.get("questions")]

    before = questions_in_games()
    Database(path).close()
    kept = [json.loads(text) for (text,) in rows(path, "SELECT questions FROM pack_versions")]
    assert before and all(kept.count(questions) == 1 for questions in before)
    assert questions_in_games() == []
    assert rows(path, "SELECT 1 FROM activities WHERE activity LIKE '%\"wrong\"%'") == []


@pytest.mark.parametrize(
    ("path", "number"), [("format-1-questions", "3"), ("format-2-rooms", "9")], indirect=["path"]
)
def test_a_migration_that_is_killed_changes_nothing_and_is_done_again(path, number):
    before = everything(path)
    command = [sys.executable, "-c", KILLED_AT_THE_END, path, number]
    assert subprocess.run(command, cwd=ROOT, timeout=60).returncode == 9
    assert everything(path) == before
    with closing(Database(path)) as db:
        assert db.value("PRAGMA user_version") == len(database.MIGRATIONS)
        assert db.rows("PRAGMA foreign_key_check") == []


@pytest.mark.parametrize(
    ("person", "move", "absent"), [("", "Skip", True), ("p", "Leave", True), ("p", "Skip", False)]
)
def test_an_old_round_drops_merged_seats_and_leavers_but_not_those_removed_later(
    path, person, move, absent
):
    [(game_id, room_id, number)] = rows(path, "SELECT id, table_id, round FROM games LIMIT 1")
    step = json.dumps({"seat": 0, "move": {"type": move}})
    with closing(sqlite3.connect(path)) as old, old:
        old.execute("UPDATE tables SET round = round + 1 WHERE id = ?", [room_id])
        old.execute("UPDATE seats SET playing = 0, person = ? WHERE number = 0", [person])
        old.execute("INSERT INTO steps VALUES (?, 9999, ?)", [game_id, step])
    with closing(Database(path)) as db:
        earlier = store.as_it_was(db, store.load(db, room_id, depth=0), number, depth=0)
        assert (0 in earlier.round.dropped) == absent
