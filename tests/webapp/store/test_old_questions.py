"""`format-1-questions/` has a game of format 1 stopped in each phase of a question.

`played-on.json` is where that version took each of them with the moves of `play_on`.
Never change either.
"""

import csv
import json
import shutil
from pathlib import Path

import pytest

from core.questions.moves import Answer
from tests.webapp.store.test_old_data import carry_on
from tests.webapp.visitors import Visitor
from webapp.rooms import moves

FOLDER = Path(__file__).parents[1] / "format-1-questions"
EXPECTED = json.loads((FOLDER / "played-on.json").read_text(encoding="utf-8"))


@pytest.fixture
def app(start_app, tmp_path):
    shutil.copytree(FOLDER, tmp_path / "data")
    return start_app()


@pytest.fixture
def teacher(app):
    """With the cookie that the old version gave, signed anew so that it never expires."""
    signer = app.session_interface.get_signing_serializer(app)
    visitor = Visitor(app)
    visitor.client.set_cookie("serps-i-joies", signer.dumps(signer.loads(EXPECTED["cookie"])))
    visitor.take_token()
    return visitor


def play_on(room, n):
    """Two questions in three are answered right. Everything else is played for the side."""
    game = room.round.games[0]
    side, asks = game.turns.waiting[0], game.state.asks
    if not (asks.awaits(side) and n % 3):
        return moves.play_for(room, game.id, game.turns.number, side, skip=False)
    posed = asks.posed[asks.by_side[side].number]
    right = posed.question.right[0]
    answer = Answer(choice=posed.choices.index(right)) if posed.choices else Answer(right)
    return room.with_game(moves.advance(game, side, answer))


def answers_as_they_were_counted(teacher, room_id):
    """That version took a question that the host closed for a wrong answer."""
    rows = csv.reader(teacher.read(f"/t/{room_id}/answers-by-pupil.csv").splitlines()[1:])
    counts = [(name, int(right), int(said) + int(none)) for name, right, said, _, none in rows]
    return [f'"{name}",{right},{n},{round(100 * right / n)}' for name, right, n in counts if n]


@pytest.mark.parametrize("phase", EXPECTED["games"])
def test_a_game_goes_on_just_as_it_would_have(teacher, restart, phase):
    room_id = EXPECTED["games"][phase]["table"]
    carry_on(teacher, teacher.rooms.get(room_id))
    assert "data-step" in teacher.read(f"/t/{room_id}/wall")
    for n in range(24):
        if n == 5:  # with steps of both forms to read
            restart(teacher)
        if not teacher.rooms.get(room_id).round.over:
            teacher.rooms.change(room_id, play_on, n)
    game = teacher.rooms.get(room_id).round.games[0]
    assert EXPECTED["games"][phase] == {
        "table": room_id,
        "step": game.last.number,
        "turn": game.turns.number,
        "squares": game.state.scores(),
        "dealt": game.state.asks.dealt,
        "answers": answers_as_they_were_counted(teacher, room_id),
    }


def test_the_cookie_still_holds_the_usual_options(teacher):
    assert '<option value="bounce" selected>' in teacher.read("/new/snakes")


def test_the_cookie_s_defaults_do_not_overrule_a_board(teacher):
    assert '<option value="off" selected>' not in teacher.read("/new/snakes")
