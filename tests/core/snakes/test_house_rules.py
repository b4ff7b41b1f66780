"""Each house rule, on a board of 20 squares."""

import pytest

from core.chance import Chance
from core.snakes import Rules
from core.snakes.boards import Board
from core.snakes.events import Captured, Stayed, Walked
from core.snakes.game import Roll, SnakesSetup
from core.turns import Turns


def roll(value, squares, jumps=(), at_once=False, last=20, **rules):
    """Blue rolls. `squares` has where blue and red stand."""
    setup = SnakesSetup(Board(last, 5, jumps), Rules(**rules))
    state = setup.start(Turns.first(["blau", "vermell"], at_once), Chance("")).state
    state.p.posicio.update(zip(state.p.posicio, squares, strict=True))
    return state.play("blau", Roll(value), Chance(""))


def test_an_exact_finish_stays_put_and_takes_no_second_jump():
    state, events, calls = roll(3, (18, 1), jumps=((18, 2),), finish="exact")
    assert (state.p.posicio["blau"], events[1:], calls) == (18, (Stayed(2),), ((),))
    assert state.turns.waiting == ("vermell",)


def test_a_bounce_walks_back_and_may_meet_a_snake():
    state, events, calls = roll(5, (18, 1), jumps=((17, 4),), finish="bounce")
    assert events[1] == Walked((18, 19, 20, 19, 18, 17))
    assert calls == (("p.posicio['blau'] = 4",),)
    assert not state.turns.over


def test_a_bounce_never_goes_below_square_one():
    assert roll(20, (8, 1), last=9, die=20, finish="bounce").state.p.posicio["blau"] == 1


@pytest.mark.parametrize("finish", ["pass", "exact", "bounce"])
def test_the_right_roll_wins_by_the_course_s_method(finish):
    state, _, calls = roll(2, (18, 1), finish=finish)
    assert (state.outcome(), calls) == (["blau"], (("p.mou_fitxa('blau', 2)",),))


@pytest.mark.parametrize(("value", "side"), [(8, "blau"), (6, "vermell")])
def test_the_highest_face_rolls_again_as_a_new_turn(value, side):
    turns = roll(value, (1, 1), die=8, six_again=True).state.turns
    assert (turns.waiting, turns.number) == ((side,), 1)


def test_a_winning_six_ends_the_game():
    assert roll(6, (14, 1), six_again=True).state.outcome() == ["blau"]


@pytest.mark.parametrize("start", [0, 1])
def test_a_capture_is_made_where_the_jump_ends(start):
    state, events, _ = roll(2, (1, 9), jumps=((3, 9),), capture=True, start=start)
    assert (state.p.posicio["vermell"], events[-1]) == (start, Captured("vermell", 9))
    assert roll(2, (1, 3), jumps=((3, 9),), capture=True).state.p.posicio["vermell"] == 3


def test_all_at_once_there_are_no_captures_and_no_extra_rolls():
    state = roll(6, (1, 7), at_once=True, capture=True, six_again=True).state
    assert (state.p.posicio["vermell"], state.turns.waiting) == (7, ("vermell",))


@pytest.mark.parametrize("wrong", [{"start": 2}, {"finish": "x"}, {"die": 1}, {"die": 21}])
def test_rules_outside_the_table_are_refused(wrong):
    with pytest.raises(ValueError, match=repr(*wrong.values())):
        Rules(**wrong)
