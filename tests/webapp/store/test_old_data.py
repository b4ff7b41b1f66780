"""`format-1/` is a data folder as this format wrote it. Never change it: every version opens it."""

import shutil
from pathlib import Path

import pytest

from tests.webapp.visitors import Visitor
from webapp.model import TEACHER
from webapp.store import tables as store


@pytest.fixture
def teacher(start_app, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "format-1", tmp_path / "data")
    visitor = Visitor(start_app())
    assert visitor.get("/teacher/bcd59d360a7f50fbcbf6").status_code == 303
    return visitor


def hosted(teacher):
    return [teacher.tables.get(table_id) for table_id in store.hosted(teacher.tables.db, TEACHER)]


def test_every_game_opens_whole_at_every_step(teacher):
    games = [(table, game) for table in hosted(teacher) for game in table.games]
    assert sorted(game.state.record() for _, game in games) == [0, 0, 1, 7, 11, 11, 20, 30, 30]
    for table, game in games:
        # There is no looking back while a question about Python is open.
        if "comes back when" in teacher.read(f"/t/{table.id}/steps"):
            teacher.post(f"/t/{table.id}/end")
        pages = ["", *(f"/steps?game={game.id}&at={n}" for n in range(game.last.number + 1))]
        for page in pages:
            assert "data-step" in teacher.read(f"/t/{table.id}{page}")


def test_unfinished_games_go_on(teacher):
    for table in [table for table in hosted(teacher) if not table.over]:
        game = table.games[0]
        if table.room:
            teacher.post(f"/t/{table.id}/stand-in/{game.id}/{game.turns.number}", move="")
        else:
            teacher.move(table.id)
        assert teacher.tables.get(table.id).games[0].last.number > game.last.number


def test_boards_packs_answers_stars_names_and_the_lab_are_there(teacher):
    assert "Vint caselles" in teacher.read("/boards")
    assert "Nàpols" in teacher.read("/packs/capitals")
    assert 'data-stars="1"' in teacher.read("/gems/levels")
    assert "t.afegir_escala(3, 17)" in teacher.read("/lab")
    rooms = [table.id for table in hosted(teacher) if table.room]
    assert any("no ho sé" in teacher.read(f"/t/{room}/answers") for room in rooms)
    assert any("Gal·la" in teacher.read(f"/t/{room}/results.csv") for room in rooms)


def test_a_room_in_mid_game_can_become_a_class_and_play_something_else(teacher):
    rooms = [table for table in hosted(teacher) if table.room and table.under_way]
    assert rooms
    for table in rooms:
        assert "data-step" in teacher.read(f"/t/{table.id}/wall")
        assert teacher.tables.get(table.id).present == table.players
        teacher.post(f"/t/{table.id}/name", name=table.room.code)
        teacher.post(f"/t/{table.id}/switch", kind="gems", ending=str(table.round))
        assert 'data-action="start"' in teacher.read(f"/t/{table.id}/wall")
        assert "data-step" in teacher.read(f"/t/{table.id}/steps?game={table.games[0].id}")
