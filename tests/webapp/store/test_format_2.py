"""`format-2/` is a data folder as this format wrote it. Never change it: every version opens it.

It has what format 1 hadn't: revision, laps, obstacles, a class, pictures, a workshop and marks.
"""

import shutil
import time
from pathlib import Path

import pytest

from tests.webapp.store.test_old_data import carry_on, hosted, played
from tests.webapp.visitors import Visitor
from webapp.model import TEACHER
from webapp.rooms import moves
from webapp.store import packs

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
    games = played(teacher)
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
        1600,
    ]
    for room, game in games:
        for step in game.steps[-3:]:
            assert "data-step" in teacher.read(
                f"/t/{room.id}/steps?game={game.id}&at={step.number}"
            )


def test_unfinished_games_go_on(teacher):
    rooms = [room for room in hosted(teacher) if room.activity.under_way]
    assert len(rooms) == 8
    for room in rooms:
        carry_on(teacher, room)
        for game in room.round.games:
            side, before = game.turns.waiting[0], game.last.number
            after = teacher.rooms.change(
                room.id, moves.play_for, game.id, game.turns.number, side, skip=False
            )
            assert after.round.game(game.id).last.number == before + 1


def test_a_practice_is_its_pupil_s_and_reports_to_the_class(teacher):
    practice = teacher.rooms.get("2345b76441f83e5d")
    assert (practice.host, f"/t/{practice.reports_to}") == (practice.seats[0].person, CLASS)
    assert practice.round.under_way and list(practice.round.games[0].state.scores().values()) == [
        390
    ]


def test_a_paused_game_has_the_time_that_it_had(teacher):
    carry_on(teacher, teacher.rooms.get("adb5d1c0a243b5fd"))
    clock = teacher.rooms.get("adb5d1c0a243b5fd").round.clock
    assert clock.deadline - clock.since == pytest.approx(1798231077.09 - 1798230478.74, abs=0.1)


def test_packs_the_class_s_reports_stars_code_and_marks_are_there(teacher):
    picture, number, code = packs.get(teacher.rooms.db, TEACHER, "temes").questions
    assert (picture.explanation, number.tolerance, code.code) == ("És `#f00`.", 0.01, True)
    assert packs.get(teacher.rooms.db, TEACHER, "ordre").questions[0].places == (1,)
    assert teacher.get("/pictures/f75990c50d18d384bc163dae96301178.webp").mimetype == "image/webp"
    assert "2n B" in teacher.read("/")
    assert teacher.read(f"{CLASS}/progress.csv").splitlines()[1:] == [
        '"Gal·la",2,4,50,0,2,3,67,0,"","","","",0,1,0,0',
        '"Núria",6,7,86,0,2,3,67,0,1,1,100,0,3,3,100,0',
    ]
    assert 'data-stars="1"' in teacher.read("/gems/levels")
    assert "per fer" in teacher.read(f"{WORKSHOP}/code/0/taulers")
    assert 'data-mark="10"' in teacher.read("/marking/0d8d4345a75b2bee")
