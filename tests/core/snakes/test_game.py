"""Turns of snakes and ladders."""

import pytest

from core.chance import Chance
from core.snakes import Rules
from core.snakes.boards import Board
from core.snakes.events import Finished, Jumped, Rolled, Walked
from core.snakes.game import Roll, SnakesSetup
from core.turns import Turns
from tests.core.dice import Loaded


def game(jumps, at_once=False, **rules):
    """Nine squares, with blau and verd to play."""
    setup = SnakesSetup(Board(9, 3, tuple(jumps.items())), Rules(**rules))
    return setup.start(Turns.first(["blau", "verd"], at_once), Chance("snakes")).state


def roll(state, value, side="blau"):
    return state.play(side, Roll(), Loaded(value))


def test_a_roll_walks_square_by_square_through_mou_fitxa():
    state, events, calls = roll(game({}), 3)
    assert state.p.posicio == {"blau": 4, "verd": 1}
    assert events == (Rolled(3), Walked((1, 2, 3, 4)))
    assert calls == (("p.mou_fitxa('blau', 3)",),)


@pytest.mark.parametrize("end", [2, 7], ids=["snake", "ladder"])
def test_after_a_jump_the_token_and_the_events_agree(end):
    state, events, _ = roll(game({4: end}), 3)
    assert events[1:] == (Walked((1, 2, 3, 4)), Jumped(4, end))
    assert state.p.posicio["blau"] == end


def test_two_jumps_that_point_at_each_other_do_not_loop():
    state, events, _ = roll(game({3: 7, 7: 3}), 2)
    assert (state.p.posicio["blau"], events[2:]) == (7, (Jumped(3, 7),))


def test_a_ladder_onto_the_last_square_wins():
    state, events, _ = roll(game({2: 9}), 1)
    assert events[-2:] == (Jumped(2, 9), Finished())
    assert state.outcome() == ["blau"]


def test_passing_the_last_square_wins():
    state = roll(roll(game({2: 8}), 1).state, 2, "verd").state
    assert state.outcome() is None
    state, events, _ = roll(state, 6)
    assert events == (Rolled(6), Walked((8, 9)), Finished())
    assert state.outcome() == ["blau"]


def test_tokens_share_a_square_and_a_six_earns_nothing():
    state = roll(roll(game({}), 6).state, 6, "verd").state
    assert state.p.posicio == {"blau": 7, "verd": 7}


def test_from_off_the_board_a_one_reaches_a_ladder_on_square_1():
    state, events, _ = roll(game({1: 5}, start=0), 1)
    assert state.p.posicio == {"blau": 5, "verd": 0}
    assert events[1:] == (Walked((0, 1)), Jumped(1, 5))


@pytest.mark.parametrize(("value", "winners"), [(1, ["blau", "verd"]), (2, ["blau"])])
def test_at_once_the_lap_is_played_out_so_that_finishers_tie(value, winners):
    state = roll(game({2: 9}, at_once=True), 1).state
    assert state.outcome() is None
    assert roll(state, value, "verd").state.outcome() == winners


@pytest.mark.parametrize("faces", [2, 6, 20])
def test_the_die_has_the_faces_that_the_rules_say(faces):
    state = game({}, die=faces)
    rolls = {state.play("blau", Roll(), Chance("die", step)).events[0] for step in range(300)}
    assert rolls == {Rolled(value) for value in range(1, faces + 1)}
