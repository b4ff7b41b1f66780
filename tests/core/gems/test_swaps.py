"""Which swaps are legal."""

from itertools import product

from hypothesis import given

from core.gems import legal_swaps
from core.gems.grid import from_rows, rows_of
from core.gems.swaps import has_swap, is_legal
from tests.core.gems import naive
from tests.core.gems.boards import board


def test_a_swap_in_the_last_row_and_column_is_found():
    m = board("""
        2 3 4 5
        3 4 5 1
        4 1 1 2
    """)
    assert legal_swaps(m) == [((1, 3), (2, 3))]


def test_a_swap_that_makes_two_runs_is_listed_once():
    assert legal_swaps(board("1 1 2 1 2 2")) == [((0, 2), (0, 3))]


def test_gems_do_not_swap_across_the_end_of_a_row():
    m = board("""
        3 1 1 2
        1 4 5 6
    """)
    assert not is_legal(rows_of(m), (0, 3), (1, 0))
    assert not is_legal(rows_of(m), (0, 3), (0, 4))


def test_gems_do_not_swap_diagonally():
    m = board("""
        1 1 2 3
        4 5 6 1
    """)
    assert not is_legal(rows_of(m), (0, 2), (1, 3))


def test_a_gem_does_not_swap_with_an_empty_cell():
    assert legal_swaps(board("1 1 . 1")) == []


@given(naive.any_rows())
def test_the_swaps_are_those_of_a_naive_search_and_looking_changes_nothing(rows):
    m, expected = from_rows(rows), naive.swaps(rows)
    assert sorted(legal_swaps(m)) == expected
    assert has_swap(rows) == bool(expected)
    assert rows_of(m) == rows


@given(naive.any_rows())
def test_a_move_is_legal_exactly_when_it_is_listed_in_either_order(rows):
    m = from_rows(rows)
    cells = list(product(range(-1, m.alçada + 1), range(-1, m.amplada + 1)))
    accepted = {(p, q) for p, q in product(cells, cells) if is_legal(rows, p, q)}
    assert accepted == {pair for p, q in legal_swaps(m) for pair in [(p, q), (q, p)]}
