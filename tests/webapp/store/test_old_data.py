"""`format-1/` is a data folder as this format wrote it. Never change it: every version opens it."""

import shutil
from pathlib import Path

import pytest

from tests.webapp.visitors import Visitor
from webapp.model import TEACHER
from webapp.rooms import lessons
from webapp.store import rooms as store


@pytest.fixture
def teacher(start_app, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "format-1", tmp_path / "data")
    visitor = Visitor(start_app())
    assert visitor.get("/teacher/bcd59d360a7f50fbcbf6").status_code == 303
    return visitor


def hosted(teacher):
    return [teacher.rooms.get(room_id) for room_id in store.hosted(teacher.rooms.db, TEACHER)]


def played(teacher):
    """Each room that is in a round, with each of its games."""
    rooms = [room for room in hosted(teacher) if room.activity.has_results]
    return [(room, game) for room in rooms for game in room.round.games]


def carry_on(teacher, room):
    """Days later, a room waits until its pupils are back and its host presses Resume."""
    if room.is_shared:
        assert "left unfinished" in teacher.read(f"/t/{room.id}/wall")
        for seat in room.players:
            teacher.rooms.change(room.id, lessons.arrive, seat)
        assert not teacher.refusal_of(teacher.post(f"/t/{room.id}/resume"))


def test_every_game_opens_whole_at_every_step(teacher):
    games = played(teacher)
    assert sorted(game.state.record() for _, game in games) == [0, 0, 1, 7, 11, 11, 20, 30, 30]
    for room, game in games:
        # There is no looking back while a question about Python is open.
        if "comes back when" in teacher.read(f"/t/{room.id}/steps"):
            teacher.post(f"/t/{room.id}/end")
        pages = [f"/steps?game={game.id}&at={n}" for n in range(game.last.number + 1)]
        pages += [] if room.is_shared else [""]
        for page in pages:
            assert "data-step" in teacher.read(f"/t/{room.id}{page}")


def test_unfinished_games_go_on(teacher):
    for room in [room for room in hosted(teacher) if not room.round.over]:
        game = room.round.games[0]
        carry_on(teacher, room)
        if room.is_shared:
            teacher.post(f"/t/{room.id}/stand-in/{game.id}/{game.turns.number}", move="")
        else:
            teacher.move(room.id)
        assert teacher.rooms.get(room.id).round.games[0].last.number > game.last.number


def test_boards_packs_answers_stars_names_and_the_lab_are_there(teacher):
    assert "Vint caselles" in teacher.read("/boards")
    assert "Nàpols" in teacher.read("/packs/capitals")
    assert 'data-stars="1"' in teacher.read("/gems/levels")
    assert "t.afegir_escala(3, 17)" in teacher.read("/lab")
    rooms = [room.id for room in hosted(teacher) if room.is_shared]
    assert any("no ho sé" in teacher.read(f"/t/{room}/answers") for room in rooms)
    assert any("Gal·la" in teacher.read(f"/t/{room}/results.csv") for room in rooms)


def test_a_room_in_mid_game_can_become_a_class_and_play_something_else(teacher):
    rooms = [room for room in hosted(teacher) if room.is_shared and room.activity.under_way]
    assert rooms
    for room in rooms:
        carry_on(teacher, room)
        assert "data-step" in teacher.read(f"/t/{room.id}/wall")
        assert teacher.rooms.get(room.id).present.keys() == room.players.keys()
        teacher.post(f"/t/{room.id}/name", name=room.code)
        teacher.post(f"/t/{room.id}/switch", kind="gems", ending=str(room.activity.number))
        assert 'data-action="start"' in teacher.read(f"/t/{room.id}/wall")
        assert "data-step" in teacher.read(f"/t/{room.id}/steps?game={room.round.games[0].id}")
