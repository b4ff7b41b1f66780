"""Which gems match."""

from hypothesis import given

from core.gems import find_matches
from core.gems.grid import from_rows
from tests.core.gems import naive
from tests.core.gems.boards import board


def sizes(m):
    return sorted(map(len, find_matches(m)))


def test_a_run_does_not_continue_on_the_next_row():
    m = board("""
        2 3 1 1
        1 2 3 2
    """)
    assert find_matches(m) == []


def test_a_run_does_not_wrap_round_an_edge():
    m = board("""
        1 2 1 1
        2 3 2 3
        1 2 3 2
        1 3 2 3
    """)
    assert find_matches(m) == []


def test_the_last_row_is_checked():
    m = board("""
        1 2 1 2
        2 3 3 3
    """)
    assert find_matches(m) == [{(1, 1), (1, 2), (1, 3)}]


def test_the_last_column_is_checked():
    m = board("""
        1 2
        2 3
        1 3
        2 3
    """)
    assert find_matches(m) == [{(1, 1), (2, 1), (3, 1)}]


def test_a_run_of_six_leaves_no_gem_behind():
    assert find_matches(board("2 1 1 1 1 1 1")) == [{(0, c) for c in range(1, 7)}]


def test_runs_that_share_a_cell_are_one_group():
    m = board("""
        1 1 1 . 2 2 2 . . 3 .
        1 . . . . 2 . . 3 3 3
        1 . . . . 2 . . . 3 .
    """)
    assert sizes(m) == [5, 5, 5]


def test_one_run_can_join_two_others():
    m = board("""
        1 1 1
        . 1 .
        1 1 1
    """)
    assert sizes(m) == [7]


def test_runs_that_only_touch_are_two_groups():
    m = board("""
        1 1 1 .
        . 1 1 1
    """)
    assert sizes(m) == [3, 3]


def test_a_square_block_is_no_match():
    m = board("""
        1 1
        1 1
    """)
    assert find_matches(m) == []


def test_empty_cells_never_match():
    assert find_matches(board("1 1 . . . 1")) == []


@given(naive.any_rows())
def test_the_groups_are_those_of_a_naive_search(rows):
    found = find_matches(from_rows(rows))
    assert sorted(map(sorted, found)) == sorted(map(sorted, naive.groups(rows)))
