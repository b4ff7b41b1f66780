"""`format-2/` is a data folder as this format wrote it. Never change it: every version opens it.

It has what format 1 hadn't: revision, laps, obstacles, a class, pictures, a workshop and marks.
"""

import shutil
import time
from pathlib import Path

import pytest

from tests.webapp.store.test_old_data import hosted
from tests.webapp.visitors import Visitor
from webapp.model import TEACHER
from webapp.store import packs
from webapp.tables import moves, rounds

CLASS, WORKSHOP = "/t/e8097c3c07ec0665", "/t/ad36034957fb6878"


@pytest.fixture
def teacher(start_app, tmp_path, monkeypatch):
    """A year on, so that the tests don't depend on how lately the folder was written."""
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 365 * 24 * 3600)
    shutil.copytree(Path(__file__).parents[1] / "format-2", tmp_path / "data")
    visitor = Visitor(start_app())
    assert visitor.get("/teacher/fb6ab4538ef43c2f629e").status_code == 303
    return visitor


def test_every_game_opens_with_its_score_and_at_its_latest_steps(teacher):
    games = [(table, game) for table in hosted(teacher) for game in table.games]
    assert sorted(max(game.state.scores().values()) for _, game in games) == [
        0,
        0,
        1,
        17,
        30,
        30,
        30,
        65,
        90,
        90,
        330,
        390,
        1600,
    ]
    for table, game in games:
        for step in game.steps[-3:]:
            assert "data-step" in teacher.read(
                f"/t/{table.id}/steps?game={game.id}&at={step.number}"
            )


def test_unfinished_games_go_on(teacher):
    tables = [table for table in hosted(teacher) if table.under_way]
    assert len(tables) == 9
    for table in tables:
        teacher.tables.change(table.id, rounds.resume)
        for game in table.games:
            side, before = game.turns.waiting[0], game.last.number
            after = teacher.tables.change(
                table.id, moves.play_for, game.id, game.turns.number, side, skip=False
            )
            assert after.game(game.id).last.number == before + 1


def test_packs_the_class_s_reports_stars_code_and_marks_are_there(teacher):
    picture, number, code = packs.get(teacher.tables.db, TEACHER, "temes").questions
    assert (picture.explanation, number.tolerance, code.code) == ("És `#f00`.", 0.01, True)
    assert packs.get(teacher.tables.db, TEACHER, "ordre").questions[0].places == (1,)
    assert teacher.get("/pictures/f75990c50d18d384bc163dae96301178.webp").mimetype == "image/webp"
    assert "2n B" in teacher.read("/")
    assert teacher.read(f"{CLASS}/progress.csv").splitlines()[1:] == [
        '"Gal·la",2,4,50,2,3,67,"","","",0,1,0',
        '"Núria",6,7,86,2,3,67,1,1,100,3,3,100',
    ]
    assert 'data-stars="1"' in teacher.read("/gems/levels")
    assert "per fer" in teacher.read(f"{WORKSHOP}/code/0/taulers")
    assert 'data-mark="10"' in teacher.read("/marking/0d8d4345a75b2bee")
