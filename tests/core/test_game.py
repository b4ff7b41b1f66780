"""What every game promises through the common interface."""

import pytest

from core.chance import Chance
from core.game import Join, Leave, Refused, Skip, Stop
from core.gems.game import GemsSetup
from core.snakes.game import SnakesSetup
from core.turns import Turns


@pytest.fixture(params=[SnakesSetup(), GemsSetup()], ids=["snakes", "gems"])
def state(request):
    return request.param.start(Turns.first(["blau", "verd"]), Chance("game")).state


def play(state, side, move):
    return state.play(side, move, Chance("game", 1)).state


def test_a_new_game_has_no_outcome(state):
    assert state.outcome() is None


def test_a_move_passes_the_turn_and_scores_for_its_side_alone(state):
    before = dict(state.scores())
    after = play(state, "blau", state.best_move())
    assert after.turns.waiting == ("verd",)
    assert after.scores()["blau"] > before["blau"]
    assert after.scores()["verd"] == before["verd"]
    assert state.scores() == before


@pytest.mark.parametrize("side", ["verd", "a stranger"])
def test_a_move_out_of_turn_is_refused(state, side):
    with pytest.raises(Refused, match="your turn"):
        play(state, side, state.best_move())


def test_a_skip_only_passes_the_turn(state):
    after = play(state, "blau", Skip())
    assert (after.turns.waiting, after.scores()) == (("verd",), state.scores())


def test_a_latecomer_starts_where_the_others_did(state):
    assert play(state, "groc", Join()).scores()["groc"] == state.scores()["blau"]


def test_a_side_cannot_join_twice(state):
    with pytest.raises(Refused, match="already in"):
        play(state, "blau", Join())


def test_a_side_leaves_only_once(state):
    after = play(state, "verd", Leave())
    assert list(after.scores()) == ["blau"]
    with pytest.raises(Refused, match="isn't in"):
        play(after, "verd", Leave())


def test_a_stopped_game_is_won_by_its_leaders(state):
    assert play(state, "verd", Stop()).outcome() == ["blau", "verd"]
    moved = play(state, "blau", state.best_move())
    assert play(moved, "verd", Stop()).outcome() == ["blau"]


def test_leading_is_not_winning(state):
    moved = play(state, "blau", state.best_move())
    assert moved.scores()["blau"] > moved.scores()["verd"] and moved.outcome() is None


def test_nothing_is_played_after_the_end(state):
    over = play(state, "blau", Stop())
    assert over.legal_moves() == []
    with pytest.raises(Refused, match="is over"):
        play(over, "blau", state.best_move())


def test_a_refusal_keeps_its_sentence_and_values_apart_for_translation():
    refusal = Refused("No %(thing)s.", thing="100%")
    assert str(refusal) == "No 100%."
    assert (refusal.message, refusal.values) == ("No %(thing)s.", {"thing": "100%"})
