"""Which special each group leaves. In a result, x marks a cleared cell."""

import pytest

from core.chance import Chance
from core.gems.events import Fell
from core.gems.game import Swap
from core.gems.grid import rows_of
from core.gems.waves import wave_on
from tests.core.gems.boards import board, check_swap, first_wave, game


def test_three_in_a_line_leave_nothing():
    drawings = """
        2 3 1 4  |  . . . .
        1 1 2 5  |  x x x .
    """
    check_swap(drawings, (0, 2), (1, 2))


@pytest.mark.parametrize("swap", [((0, 1), (1, 1)), ((1, 1), (0, 1))])
def test_four_across_leave_a_row_gem_on_the_swapped_cell(swap):
    drawings = """
        2 1 3 4  |  .  . . .
        1 2 1 1  |  x 11 x x
    """
    check_swap(drawings, *swap)


def test_four_down_leave_a_column_gem():
    drawings = """
        5 2  |   x .
        3 5  |  25 .
        5 4  |   x .
        5 2  |   x .
    """
    check_swap(drawings, (1, 1), (1, 0))


def test_an_l_leaves_a_bomb():
    drawings = """
        3 2 4 5  |  .  x . .
        4 2 5 3  |  .  x . .
        2 1 2 2  |  . 32 x x
    """
    check_swap(drawings, (2, 0), (2, 1))


def test_a_t_leaves_a_bomb():
    drawings = """
        3 2 4  |  .  . .
        2 1 2  |  x 32 x
        4 2 5  |  .  x .
        5 2 3  |  .  x .
    """
    check_swap(drawings, (0, 1), (1, 1))


def test_a_plus_which_only_a_cascade_can_make_leaves_a_bomb_on_the_crossing():
    m = board("""
        3 2 4
        2 2 2
        4 2 5
    """)
    assert wave_on(rows_of(m), 2, specials=True).made == ((1, 1, 32),)


def test_in_a_cascade_an_l_leaves_its_bomb_on_the_corner_and_a_line_its_gem_in_the_middle():
    m = board("""
        2 2 2 3 4
        2 3 4 5 3
        2 1 1 1 1
    """)
    assert set(wave_on(rows_of(m), 2, specials=True).made) == {(0, 0, 32), (2, 3, 11)}


def test_five_in_a_line_leave_a_colour_bomb():
    drawings = """
        2 3 1 4 5  |  . .  . . .
        1 1 2 1 1  |  x x 40 x x
    """
    check_swap(drawings, (0, 2), (1, 2))


def test_a_group_leaves_a_colour_bomb_rather_than_a_bomb():
    drawings = """
        2 3 1 4 5  |  . .  . . .
        1 1 2 1 1  |  x x 40 x x
        3 4 1 5 2  |  . .  x . .
        4 5 1 2 3  |  . .  x . .
    """
    check_swap(drawings, (0, 2), (1, 2))


def test_a_group_leaves_a_bomb_rather_than_a_line_gem():
    drawings = """
        2 1 4 5  |  .  . . .
        1 2 1 1  |  x 31 x x
        4 1 5 2  |  .  x . .
        5 1 2 3  |  .  x . .
    """
    check_swap(drawings, (0, 1), (1, 1))


def test_each_of_a_swaps_two_groups_leaves_its_special():
    drawings = """
        2 1 2 2  |  x 12 x x
        1 2 1 1  |  x 11 x x
    """
    check_swap(drawings, (0, 1), (1, 1))


def test_with_specials_off_a_long_run_leaves_nothing():
    wave = first_wave("2 3 1 4 5 \n 1 1 2 1 1", (0, 2), (1, 2), specials=False)
    assert (len(wave.gems), wave.made) == (5, ())


def test_colour_bombs_make_no_run():
    assert wave_on([[40, 40, 40]], 2, specials=True) is None


def test_a_new_special_falls_like_any_gem():
    state = game("5 2 \n 3 5 \n 5 4 \n 5 2")
    events = state.play("blau", Swap((1, 1), (1, 0)), Chance("falls")).events
    assert isinstance(events[2], Fell) and events[2].falls == ((0, 1, 3),)
