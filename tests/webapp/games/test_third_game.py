"""A game that lives in `tests/third_game/` gets all that the spine offers."""

import re

import pytest

from tests.third_game.rules import TOP

GAMES = ["snakes", "duel", "gems", "towers"]


@pytest.fixture
def start_app(start_app):
    return lambda: start_app(MORE_FEATURES=["tests.third_game"])


def test_it_is_offered_and_played_alone(owner):
    assert re.findall(r'data-action="play-(\w+)"', owner.read("/")) == GAMES
    assert "Towers" in owner.read("/new/towers")
    room_id = owner.start("towers")
    owner.play_out(room_id)
    assert "Blue wins!" in owner.read(f"/t/{room_id}")


@pytest.mark.parametrize("mode", ["turns", "race"])
def test_a_room_plays_it_with_a_timer_a_late_arrival_and_a_restart(open_room, later, restart, mode):
    room = open_room("towers", mode=mode, timer="10")
    with room.host.get(f"/t/{room.id}/wall?stream") as stream:
        events = stream.iter_encoded()
        next(events)
        assert "Pupil 0 builds" in room.pupils[0].move(room.id).text
        assert b'data-step="1"' in next(events)
    later(11)
    room.join("Late")
    assert [standing.score > 0 for standing in room.now.round.standings] == [True, True, False]
    restart(room.host, *room.pupils)
    while not room.now.round.over:
        game = next(game for game in room.now.round.games if not game.turns.over)
        room.pupils[next(iter(game.movers))].move(room.id)
    assert room.now.round.standings[0].score >= TOP
    assert "podium" in room.host.read(f"/t/{room.id}/wall")
    assert "Late" in room.host.read(f"/t/{room.id}/desk")
    assert '"Floors"' in room.host.read(f"/t/{room.id}/results.csv")


def test_its_object_is_in_the_python_view_the_stepper_and_a_doctest(teacher):
    room_id = teacher.start("towers")
    teacher.move(room_id)
    for page in "?python=1", "/steps?at=1", "/doctest":
        assert "t.build('blau'," in teacher.read(f"/t/{room_id}{page}")
    assert "def</span>" in teacher.read(f"/t/{room_id}?python=1")


def test_questions_wrap_it(open_room, restart):
    room = open_room("towers", pack="sums-1", typed="on")
    first, second = room.pupils
    page = first.read(f"/t/{room.id}")
    assert "data-question" in page and 'data-action="build"' not in page
    right = room.game.state.asks.posed[0].question.right[0]
    assert 'data-action="build"' in first.move(room.id, move="answer", answer=right).text
    first.move(room.id)
    assert 'data-action="continue"' in second.move(room.id, move="answer", answer="no").text
    restart(room.host, *room.pupils)
    second.move(room.id, move="continue")
    assert [score > 0 for score in room.game.state.scores().values()] == [True, False]
    assert '"Pupil 1",0,1,0' in room.host.read(f"/t/{room.id}/answers-by-pupil.csv")
