"""`format-3/` is a data folder as this format wrote it. Never change it: every version opens it.

It has what format 2 hadn't: PINs, duels, Builders, dragons, tournaments, and a teacher's exercise.
`as-it-was.json` says what the server held when it was stopped.
"""

import json
import shutil
import time
from pathlib import Path

import pytest

from tests.webapp.course.tournament.arena import Arena
from tests.webapp.store.test_old_data import carry_on, hosted
from tests.webapp.visitors import Visitor
from webapp.course.tournament.activity import Tournament
from webapp.model import Round
from webapp.rooms import moves
from webapp.views.teacher import path

FOLDER = Path(__file__).parents[1] / "format-3"


@pytest.fixture
def teacher(start_app, tmp_path, monkeypatch):
    """A year on, so that the tests don't depend on how lately the folder was written."""
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 365 * 24 * 3600)
    shutil.copytree(FOLDER, tmp_path / "data")
    visitor = Visitor(start_app())
    visitor.get(path(visitor.app))
    return visitor


@pytest.fixture
def was():
    return json.loads((FOLDER / "as-it-was.json").read_text("utf-8"))


def summary_of(room):
    held = room.activity
    summary = {"name": room.name, "feats": room.feats}
    summary["seats"] = [f"{seat.name} {seat.pin} {seat.hat}".strip() for seat in room.seats]
    if isinstance(held, Tournament):
        summary["scores"] = [result.score for result in held.heat.table]
    if isinstance(held, Round):
        summary["scores"] = [standing.score for standing in held.standings]
        summary["votes"] = list(held.ballot.votes) if held.ballot else []
        summary["health"] = getattr(held.shared, "health", None)
        summary["pieces"] = len(getattr(held.shared, "pieces", ()))
    return summary


def named(teacher, name):
    return next(room for room in hosted(teacher) if room.name == name)


def test_every_room_is_as_it_was_and_so_are_the_exercise_and_the_marks(teacher, was):
    assert {room.id: summary_of(room) for room in hosted(teacher)} == was["rooms"]
    assert "doble" in teacher.read(f"/workshop/{was['exercise']}")
    assert 'data-mark="10"' in teacher.read(was["marking"])
    assert 'data-trophy="moss"' in teacher.read(f"/t/{named(teacher, 'Drac').id}/progress")


def test_unfinished_games_go_on(teacher):
    rooms = [it for it in hosted(teacher) if isinstance(it.activity, Round)]
    assert len(rooms) == 5
    for room in rooms:
        carry_on(teacher, room)
        game = teacher.rooms.get(room.id).round.games[0]
        turn = game.id, game.turns.number, game.turns.waiting[0]
        after = teacher.rooms.change(room.id, moves.play_for, *turn, skip=False)
        assert after.round.games[0].last.number > game.last.number
        assert "data-step" in teacher.read(f"/t/{room.id}/steps?game={game.id}&at=1")


@pytest.mark.exhaustive
def test_a_heat_that_was_half_worked_out_is_finished_and_an_old_one_is_still_shown(teacher):
    arena = Arena.__new__(Arena)
    arena.host, arena.id = teacher, named(teacher, "Lliga").id
    arena.to_the_podium()
    for name in "Lliga", "Joies":
        assert "Pol" in teacher.read(f"/t/{named(teacher, name).id}/wall")
