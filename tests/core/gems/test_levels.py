"""The twelve levels are well formed, teach what they should, and can be won."""

import pytest

from bench.levels import computer, played
from core.chance import Chance
from core.gems.goals import MADE, tally
from core.gems.grid import rows_of
from core.gems.levels import LEVELS
from core.gems.waves import foresee
from core.turns import Turns
from tests.core.gems import naive


def test_there_are_twelve_levels_each_with_its_own_record():
    assert [setup.level.number for setup in LEVELS.values()] == list(LEVELS) == [*range(1, 17)]
    assert len({setup.record_key() for setup in LEVELS.values()}) == 16


@pytest.mark.parametrize("number", LEVELS)
def test_a_level_asks_only_for_what_its_board_has(number):
    setup = LEVELS[number]
    goals, (two_stars, three_stars) = setup.level.goals, setup.level.spare
    possible = {
        "points",
        "frost",
        "stones",
        "keys",
        *MADE.values(),
        *(f"gem-{k}" for k in range(1, setup.kinds + 1)),
    }
    assert 1 <= len(goals) <= 3 and {goal.what for goal in goals} <= possible
    assert 0 < two_stars < three_stars < setup.moves
    assert 5 <= setup.height <= 12 and 5 <= setup.width <= 12 and 4 <= setup.kinds <= 7


@pytest.mark.parametrize("number", LEVELS)
def test_a_level_can_be_won_with_three_stars(number):
    assert any(played(LEVELS[number], computer, f"test {n}").stars == 3 for n in range(40))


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
