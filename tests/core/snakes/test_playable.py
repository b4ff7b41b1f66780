"""What makes a board unplayable, and which square gets the blame."""

import pytest

from core.game import Refused
from core.snakes import Rules
from core.snakes.boards import CLASSIC, COURSE, Board
from core.snakes.playable import check, faults


def blamed(jumps, squares=20, **rules):
    return [fault.square for fault in faults(Board(squares, 5, tuple(jumps)), Rules(**rules))]


def wall(first, length=6, back=4):
    return [(square, first - back) for square in range(first, first + length)]


@pytest.mark.parametrize("board", [COURSE, CLASSIC])
def test_the_boards_that_come_with_the_game_are_playable(board):
    check(board, Rules())


@pytest.mark.parametrize(
    ("jumps", "square", "words"),
    [
        ([(5, 21)], 5, "off the board"),
        ([(0, 7)], 7, "off the board"),
        ([(5, 5)], 5, "itself"),
        ([(5, 9), (5, 2), (5, 11)], 5, "More than one"),
        ([(20, 3)], 20, "last square"),
        (wall(10), 9, "square 9 can never"),
    ],
)
def test_a_fault_names_its_square(jumps, square, words):
    assert blamed(jumps) == [square]
    with pytest.raises(Refused, match=words):
        check(Board(20, 5, tuple(jumps)), Rules())


def test_a_wall_stops_only_a_die_that_cannot_clear_it():
    assert blamed(wall(10), die=7) == []


def test_a_wall_is_no_trap_if_a_ladder_can_be_reached_from_behind_it():
    assert blamed([*wall(10), (8, 18)]) == []


def test_a_trap_counts_even_if_a_lucky_token_avoids_it():
    assert blamed([*wall(10), (2, 18)]) == [9]


def test_a_trap_counts_only_if_a_token_can_reach_it():
    jumps = [(2, 15), (3, 16), *wall(10, length=2)]
    assert blamed(jumps, die=2, start=1) == []
    assert blamed([*jumps, (1, 7)], die=2, start=0) == [9]


def test_each_trap_is_named_once_on_a_big_board():
    assert blamed([*wall(100), (3, 200), *wall(300)], squares=400) == [99, 299]
