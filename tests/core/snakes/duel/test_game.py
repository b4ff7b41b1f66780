"""A duel's turns, its computer player, and the look back at it."""

import pytest

from core.game import Leave, Refused, Skip
from core.snakes.boards import COURSE
from core.snakes.duel import review
from core.snakes.duel.game import DuelSetup, Keep
from core.snakes.duel.solutions import solution_of
from core.snakes.game import Roll
from core.snakes.rules import Rules
from core.turns import Turns
from tests.core.dice import Loaded


def duel(blau, verd, dice, strength="medium", **rules):
    setup = DuelSetup(COURSE, Rules(**rules), strength)
    state = setup.start(Turns.first(["blau", "verd"]), Loaded(*dice)).state
    state.p.posicio.update(blau=blau, verd=verd)
    return state


def keep(state, die):
    return state.play("blau", Keep(die), Loaded(1, 2))


def test_you_move_by_the_die_that_you_keep_and_your_rival_by_the_other():
    before = duel(1, 20, (5, 2))
    state, _events, calls = keep(before, 2)
    assert calls == (("p.mou_fitxa('blau', 2)", "p.mou_fitxa('verd', 5)"),)
    assert (state.p.posicio, before.p.posicio) == (
        {"blau": 17, "verd": 11},
        {"blau": 1, "verd": 20},
    )
    assert (state.turns.waiting, state.dice) == (("verd",), (1, 2))


def test_if_your_own_move_wins_your_rival_does_not_move():
    state = keep(duel(60, 63, (4, 6)), 4).state
    assert (state.outcome(), state.p.posicio["verd"]) == (["blau"], 63)


def test_the_die_that_you_give_can_win_for_your_rival():
    assert keep(duel(60, 63, (1, 2)), 2).state.outcome() == ["verd"]


@pytest.mark.parametrize("finish", ["pass", "exact", "bounce"])
@pytest.mark.parametrize(("blau", "verd"), [(0, 0), (59, 62), (63, 44), (61, 61)])
def test_each_option_says_where_the_move_really_leaves_both_tokens(finish, blau, verd):
    state = duel(blau, verd, (3, 9), start=0, finish=finish, die=9)
    for option in state.options():
        after = keep(state, option.kept).state
        assert after.p.posicio == {"blau": option.mine, "verd": option.theirs}
        assert after.outcome() == {1: ["blau"], 0: None, -1: ["verd"]}[option.result]


def test_a_double_leaves_one_move():
    assert duel(1, 1, (4, 4)).legal_moves() == [Keep(4)]


@pytest.mark.parametrize("move", [Keep(3), Roll()])
def test_only_a_die_that_was_thrown_can_be_kept(move):
    with pytest.raises(Refused, match="one of the two dice"):
        duel(1, 1, (4, 5)).play("blau", move, Loaded())


def test_a_skipped_turn_gives_the_rival_new_dice_and_a_side_that_leaves_loses():
    assert duel(1, 1, (4, 5)).play("blau", Skip(), Loaded(2, 3)).state.dice == (2, 3)
    assert duel(9, 1, (4, 5)).play("blau", Leave(), Loaded()).state.outcome() == ["verd"]


def test_easy_misses_a_ladder_medium_misses_the_rivals_and_perfect_sees_both():
    def kept(*position):
        return [duel(*position, level).best_move().die for level in ("easy", "medium", "perfect")]

    assert kept(1, 10, (2, 3)) == [3, 2, 2]
    assert kept(10, 45, (2, 3)) == [3, 3, 2]


def test_the_deciding_turn_is_the_one_that_raised_the_winners_chance_the_most():
    solution = solution_of(COURSE, Rules())
    quiet = review.reviewed(duel(10, 10, (1, 2)), 2, "verd", solution)
    blunder = review.reviewed(duel(62, 63, (1, 2)), 1, "verd", solution)
    assert review.decider([quiet, blunder, quiet]) == 1
    assert (blunder.after, blunder.was_best, min(blunder.chances.values())) == (1, False, 0)
    assert blunder.before == pytest.approx(1 / 36)
    assert review.reviewed(blunder.state, 2, "blau", solution).was_best
