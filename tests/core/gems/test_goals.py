"""A level's goals and stars."""

from dataclasses import replace

import pytest

from core.chance import Chance
from core.game import Stop
from core.gems.cascade import MOST_FINALE_BLASTS, MOST_FINALE_WAVES
from core.gems.events import Charged, Cleared, Finale
from core.gems.game import GemsSetup, Swap
from core.gems.goals import PRIZE, Goal, Level, tally
from core.turns import Turns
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


def won_at_once(moves, seed="", **options):
    plan = Level(1, (Goal("points", 10),), spare=(3, 6), prize=PRIZE)
    setup = GemsSetup(9, 9, 4, moves, level=plan, **options)
    state = setup.start(Turns.first(["blau"]), Chance(seed)).state
    return state.play("blau", state.best_move(), Chance(seed, 1))


@pytest.mark.parametrize("left", [1, 4, 30])
def test_a_win_turns_the_moves_left_into_a_short_show_that_scores(left):
    for seed in "abcde":
        state, events, _ = won_at_once(left + 1, seed)
        charged, *show = events[events.index(Finale(left)) + 1 :]
        waves = [event for event in show if isinstance(event, Cleared)]
        assert isinstance(charged, Charged) and len(charged.gems) == min(left, MOST_FINALE_BLASTS)
        assert {(f, c) for f, c, _ in charged.gems} <= {blast.cell for blast in waves[0].blasts}
        assert len(waves) <= MOST_FINALE_WAVES
        assert state.scores()["blau"] == sum(getattr(event, "points", 0) for event in events)
        assert (state.moves_left, state.stars) == (left, {1: 1, 4: 2, 30: 3}[left])


def test_a_win_on_the_last_move_has_no_finale():
    assert not any(isinstance(event, Finale) for event in won_at_once(1).events)


def test_a_finisher_plays_on_with_no_second_finale_and_the_same_result():
    won = won_at_once(5, plays_on=True).state
    later, events, _ = won.play("blau", won.best_move(), Chance("on"))
    assert not any(isinstance(event, Finale) for event in events)
    assert (later.scores(), later.stars, later.for_fun > 0) == (won.scores(), 2, True)


def test_in_a_race_a_finisher_is_above_anyone_else_and_spare_moves_count():
    last_gasp, early = (
        replace(won_at_once(moves, plays_on=True).state, points={"blau": 10}) for moves in (1, 3)
    )
    lucky = replace(last_gasp, counts={}, points={"blau": 10**6})
    assert lucky.scores()["blau"] < last_gasp.scores()["blau"] < early.scores()["blau"]
