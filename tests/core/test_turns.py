"""Whose turn it is."""

import pytest

from core.turns import Turns

IN_TURN = Turns.first(["a", "b", "c"])
AT_ONCE = Turns.first(["a", "b", "c"], at_once=True)


def test_sides_move_in_order_and_each_move_has_a_new_number():
    turns, seen = IN_TURN, []
    for _ in range(4):
        (side,) = turns.waiting
        seen.append((side, turns.number, turns.lap))
        turns = turns.after(side)
    assert seen == [("a", 0, 0), ("b", 1, 0), ("c", 2, 0), ("a", 3, 1)]


def test_at_once_no_move_makes_another_stale():
    turns = AT_ONCE.after("c").after("a")
    assert (turns.waiting, turns.number) == (("b",), 0)
    turns = turns.after("b")
    assert (turns.waiting, turns.number, turns.lap) == (("a", "b", "c"), 1, 1)


def test_moving_again_is_a_new_turn_for_the_same_side():
    assert (IN_TURN.again().waiting, IN_TURN.again().number) == (("a",), 1)


def test_a_latecomer_moves_last_in_this_lap_and_makes_no_move_stale():
    turns = IN_TURN.after("a").joined_by("d")
    assert (turns.to_move, turns.number) == (("b", "c", "d"), 1)


def test_a_side_that_leaves_on_its_turn_passes_it_on():
    turns = IN_TURN.left_by("a")
    assert (turns.sides, turns.waiting, turns.number) == (("b", "c"), ("b",), 1)


@pytest.mark.parametrize("side", ["a", "c"])
def test_a_side_that_leaves_out_of_turn_does_not_disturb_it(side):
    turns = IN_TURN.after("a").left_by(side)
    assert (turns.waiting, turns.number) == (("b",), 1)
    assert side not in turns.sides + turns.to_move


def test_a_side_that_leaves_does_not_hold_up_the_lap():
    turns = AT_ONCE.after("a").after("b").left_by("c")
    assert (turns.waiting, turns.lap) == (("a", "b"), 1)


def test_the_game_ends_when_the_last_side_leaves():
    assert Turns.first(["a"]).left_by("a").over


def test_nobody_moves_after_the_end():
    assert IN_TURN.ended().waiting == AT_ONCE.ended().waiting == ()
