"""What each special clears. In a result, x marks a cleared cell."""

import pytest

from core.chance import Chance
from core.game import Refused
from core.gems.blasts import Blast
from core.gems.events import Charged, Swapped
from core.gems.game import Swap
from core.gems.waves import foresee
from tests.core.gems.boards import check_swap, first_wave, game


def shapes(wave):
    return [blast.shape for blast in wave.blasts]


def test_a_row_gem_clears_its_row():
    drawings = """
        2  1 4 5  |  . x . .
        3 11 5 2  |  x x x x
        1  4 2 3  |  . x . .
    """
    assert check_swap(drawings, (2, 0), (2, 1)).blasts == (Blast("row", (1, 1)),)


def test_a_column_gem_clears_its_column_from_where_it_lands():
    drawings = """
        2 3 4  5  |  . . x .
        1 1 5 21  |  x x x .
        3 4 2  3  |  . . x .
    """
    assert check_swap(drawings, (1, 3), (1, 2)).blasts == (Blast("column", (1, 2)),)


def test_a_bomb_clears_three_by_three():
    drawings = """
        2 3  4 5 6  |  . . . . .
        4 5  6 2 3  |  . x x x .
        3 1 31 5 6  |  x x x x .
        1 4  2 3 4  |  . x x x .
        2 3  4 5 6  |  . . . . .
    """
    check_swap(drawings, (3, 0), (2, 0))


def test_a_blast_does_not_wrap_round_an_edge():
    drawings = """
        31 1 2 1  |  x x x .
         4 5 6 2  |  x x . .
         3 2 4 5  |  . . . .
    """
    check_swap(drawings, (0, 3), (0, 2))


@pytest.mark.parametrize("swap", [((1, 1), (1, 2)), ((1, 2), (1, 1))])
def test_a_colour_bomb_clears_the_kind_that_it_is_swapped_with(swap):
    drawings = """
        2  3 4 5  |  x . . .
        3 40 2 3  |  . x x .
        4  5 3 2  |  . . . x
    """
    assert check_swap(drawings, *swap).blasts == (Blast("kind", (1, 2), kind=2),)


def test_a_lone_line_gem_or_bomb_needs_a_run():
    for special in 11, 21, 31:
        with pytest.raises(Refused, match="line up"):
            first_wave(f"{special} 2 3", (0, 0), (0, 1))


@pytest.mark.parametrize(("a", "b"), [(11, 12), (11, 22), (21, 21)])
def test_line_and_line_clear_a_row_and_a_column(a, b):
    drawings = f"""
        3  4   5  6  |  . . x .
        5 {a} {b} 4  |  x x x x
        3  4   5  6  |  . . x .
    """
    assert shapes(check_swap(drawings, (1, 1), (1, 2))) == ["cross"]


@pytest.mark.parametrize(("a", "b"), [(11, 32), (31, 22)])
def test_line_and_bomb_clear_three_rows_and_three_columns(a, b):
    drawings = f"""
        3  4   5  6 3  |  . x x x .
        5  6   3  4 5  |  x x x x x
        3 {a} {b} 6 3  |  x x x x x
        5  6   3  4 5  |  x x x x x
        3  4   5  6 3  |  . x x x .
    """
    assert shapes(check_swap(drawings, (2, 1), (2, 2))) == ["wide-cross"]


def test_bomb_and_bomb_clear_five_by_five():
    drawings = """
        3 4  5  6 3 4 5  |  . . . . . . .
        5 6  3  4 5 6 3  |  . x x x x x .
        3 4  5  6 3 4 5  |  . x x x x x .
        5 6 31 32 5 6 3  |  . x x x x x .
        3 4  5  6 3 4 5  |  . x x x x x .
        5 6  3  4 5 6 3  |  . x x x x x .
        3 4  5  6 3 4 5  |  . . . . . . .
    """
    assert shapes(check_swap(drawings, (3, 2), (3, 3))) == ["big-bomb"]


def test_colour_bomb_and_line_turn_that_kind_into_line_gems_which_fire():
    drawings = """
        40 11 5 6  |  x x x x
         5  6 3 4  |  . . . .
         3  4 1 6  |  x x x x
         5  6 3 4  |  . . . .
    """
    assert shapes(check_swap(drawings, (0, 0), (0, 1))) == ["kind", "row", "row"]


def test_colour_bomb_and_bomb_turn_that_kind_into_bombs_which_fire():
    drawings = """
        40 31 5 6 3  |  x x . . .
         5  6 3 4 5  |  x x x x x
         3  4 5 1 3  |  . . x x x
         5  6 3 4 5  |  . . x x x
    """
    assert shapes(check_swap(drawings, (0, 0), (0, 1))) == ["kind", "bomb", "bomb"]


def test_the_gems_are_seen_to_turn_before_they_fire():
    events = game("40 31 5 1").play("blau", Swap((0, 0), (0, 1)), Chance("charged")).events
    assert events[:2] == (Swapped((0, 0), (0, 1)), Charged(((0, 3, 31),)))


def test_two_colour_bombs_clear_the_board():
    drawings = """
        3  4  5 6  |  x x x x
        5 40 40 4  |  x x x x
        3  4  5 6  |  x x x x
    """
    assert shapes(check_swap(drawings, (1, 1), (1, 2))) == ["board"]


def test_a_special_caught_in_a_blast_fires_too():
    drawings = """
        11 1 2 1 23  |  x x x x x
         5 6 3 4  5  |  . . . . x
         3 4 5 6  3  |  . . . x x
         5 6 3 4 32  |  . . . x x
    """
    assert shapes(check_swap(drawings, (0, 3), (0, 2))) == ["row", "column", "bomb"]


def test_specials_that_hit_each_other_fire_once():
    assert shapes(check_swap("11 1 2 1 13 | x x x x x", (0, 3), (0, 2))) == ["row", "row"]


def test_a_caught_colour_bomb_takes_the_commonest_kind():
    drawings = """
        11 1 2 1 40  |  x x x x x
         5 6 5 4  5  |  x . x . x
         3 5 4 6  3  |  . x . . .
    """
    assert check_swap(drawings, (0, 3), (0, 2)).blasts[-1] == Blast("kind", (0, 4), kind=5)


def test_a_special_survives_the_wave_that_made_it():
    drawings = """
        2 1  3 4 5  |  .  . . . .
        1 2 11 1 6  |  x 11 x x x
    """
    assert shapes(check_swap(drawings, (0, 1), (1, 1))) == ["row"]


def test_foreseeing_a_swap_that_clears_nothing_is_an_error():
    with pytest.raises(ValueError, match="clears nothing"):
        foresee([[1, 2, 3]], (0, 0), (0, 1), specials=True)
