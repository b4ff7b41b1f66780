"""The levels teach what they should, can be won, and keep the stars that were earned."""

import pytest

from bench.levels import child, computer, played
from core.chance import Chance
from core.gems.goals import tally
from core.gems.grid import rows_of
from core.gems.levels import LEVELS
from core.gems.waves import foresee
from core.turns import Turns
from tests.core.gems import naive

# For each level in order, one world to a line: a seed on which the computer earns three stars.
WINNING_SEEDS = [
    *(2, 0, 0, 0, 0, 1, 0, 3, 4, 1, 1, 8),
    *(1, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0),
    *(0, 0, 0, 1, 1, 0, 1, 0, 0, 4, 0, 0),
    *(0, 5, 0, 7, 0, 1, 0, 1, 0, 2, 0, 3),
]


def test_there_are_four_worlds_of_twelve_and_each_level_is_its_own():
    levels = [setup.level for setup in LEVELS.values()]
    assert [level.world for level in levels[:48]] == [1] * 12 + [2] * 12 + [3] * 12 + [4] * 12
    assert [setup.record_key() for setup in LEVELS.values()] == [f"level {n}" for n in LEVELS]
    assert len({level.name for level in levels}) == len(levels)
    assert len({(level.opening, level.frost, level.goals) for level in levels}) == len(levels)


def test_the_first_twelve_ask_what_they_did_when_their_stars_were_earned():
    asked = [
        (setup.moves, *setup.level.spare, *(goal.target for goal in setup.level.goals))
        for setup in list(LEVELS.values())[:12]
    ]
    assert asked == [
        (20, 7, 11, 1, 1000),
        (20, 7, 10, 1, 1800),
        (22, 7, 11, 1, 2200),
        (24, 6, 10, 22),
        (17, 4, 7, 4, 25),
        (23, 5, 9, 3000),
        (19, 3, 6, 35, 35),
        (23, 4, 8, 4, 4000),
        (29, 4, 7, 20, 20, 20),
        (23, 5, 10, 2, 50),
        (28, 4, 8, 5, 2, 3500),
        (33, 4, 8, 1, 3, 6500),
    ]


@pytest.mark.parametrize(
    ("lesson", "marks"), [("frost", None), ("holes", "#"), ("stones", "oO"), ("keys", "k")]
)
def test_an_obstacle_first_comes_in_a_gentle_level_that_teaches_it(lesson, marks):
    def has_it(level):
        return set(marks) & set("".join(level.opening)) if marks else level.frost

    setup = next(setup for setup in LEVELS.values() if has_it(setup.level))
    assert setup.level.teaches == lesson
    assert sum(played(setup, child, f"test {n}").stars > 0 for n in range(10)) >= 8


@pytest.mark.parametrize("number", LEVELS)
def test_a_level_can_be_won_with_three_stars(number):
    def wins(seed):
        return played(LEVELS[number], computer, f"test {seed}").stars == 3

    seeds = dict(enumerate(WINNING_SEEDS, 1))
    # The search runs only after a failure, to say what to store.
    assert number in seeds and wins(seeds[number]), (
        f"the first of 40 seeds that wins is {next(filter(wins, range(40)), None)}"
    )


@pytest.mark.parametrize(("number", "special"), [(1, "line"), (2, "bomb"), (3, "colour-bomb")])
def test_a_lessons_hint_makes_its_special_and_the_next_move_can_fire_it(number, special):
    setup = LEVELS[number]
    start = setup.start(Turns.first(["blau"]), Chance("lesson")).state
    rows, hint = rows_of(start.m), start.best_move()
    assert [len(row) for row in setup.level.opening] == [setup.width] * setup.height
    naive.assert_ready(rows, setup.kinds)
    assert setup.level.goals[0].what == special
    assert tally(foresee(rows, hint.p, hint.q, True))[special] == 1
    for seed in range(10):
        state = start.play("blau", hint, Chance(f"lesson {seed}")).state
        rows = rows_of(state.m)
        assert any(foresee(rows, move.p, move.q, True).blasts for move in state.legal_moves())
