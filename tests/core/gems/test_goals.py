"""A level's goals and stars."""

import pytest

from core.game import Stop
from core.gems.events import Cleared
from core.gems.game import Swap
from core.gems.goals import Goal, Level, tally
from tests.core.dice import Loaded
from tests.core.gems.boards import game

FOUR = """
    2 1 3 4
    1 2 1 1
    3 3 5 3
"""


def after_a_line_of_four(*goals, moves=10):
    state = game(FOUR, moves, level=Level(1, goals, spare=(3, 6)))
    return state.play("blau", Swap((0, 1), (1, 1)), Loaded(4, 5, 6)).state


def test_points_gems_and_specials_made_count_towards_goals():
    state = after_a_line_of_four(Goal("points", 100), Goal("gem-1", 3), Goal("line", 2))
    assert state.needed == {"points": 60, "gem-1": 0, "line": 1}
    assert (state.stars, state.turns.over) == (0, False)


def test_counts_add_up_from_move_to_move():
    state = after_a_line_of_four(Goal("gem-3", 9), Goal("gem-1", 9))
    state = state.play("blau", Swap((2, 3), (2, 2)), Loaded(6, 1, 6)).state
    assert state.needed == {"gem-3": 6, "gem-1": 5}


def test_a_special_that_is_cleared_counts_as_its_kind_and_a_colour_bomb_as_none():
    assert tally(Cleared(1, ((0, 0, 40), (0, 1, 32)), 20)) == {"points": 20, "gem-2": 1}


@pytest.mark.parametrize(("left", "stars"), [(0, 1), (2, 1), (3, 2), (5, 2), (6, 3), (9, 3)])
def test_meeting_every_goal_ends_the_level_and_spare_moves_earn_stars(left, stars):
    state = after_a_line_of_four(Goal("line", 1), Goal("points", 40), moves=left + 1)
    assert (state.turns.over, state.moves_left) == (True, left)
    assert state.stars == state.record() == stars


def test_running_out_of_moves_earns_no_star():
    state = after_a_line_of_four(Goal("line", 1), Goal("bomb", 1), moves=1)
    assert (state.turns.over, state.stars, state.record()) == (True, 0, 0)


def test_stopping_early_earns_no_star():
    state = after_a_line_of_four(Goal("bomb", 1)).play("blau", Stop(), Loaded()).state
    assert (state.turns.over, state.stars) == (True, 0)
