"""`Match3`, as the course's sheet specifies it."""

import pytest

from core.gems.grid import rows_of
from core.match3 import Match3
from tests.core.gems.boards import board

OUTSIDE = [(-1, 0), (0, -1), (2, 0), (0, 3), (9, 9)]


@pytest.fixture
def m():
    return board("""
        1 . 2
        . 3 4
    """)


def test_a_new_board_is_empty_and_so_falsy():
    m = Match3(alçada=2, amplada=3)
    assert (m.alçada, m.amplada, len(m), bool(m)) == (2, 3, 0, False)


def test_the_gems_are_one_private_list_of_rows():
    m = Match3(2, 3)
    m[1, 2] = 7
    assert vars(m) == {"alçada": 2, "amplada": 3, "_Match3__joies": [[0, 0, 0], [0, 0, 7]]}


def test_the_length_counts_gems_and_0_empties_a_position(m):
    assert len(m) == 4
    m[0, 0] = 0
    m[0, 2] = 99
    assert (len(m), m[0, 0], m[0, 2]) == (3, 0, 99)


@pytest.mark.parametrize("p", [(0, 0), (0, 2), (1, 0), (1, 2)])
def test_the_corners_are_interior(m, p):
    assert m.es_interior(p=p) is True


@pytest.mark.parametrize("p", OUTSIDE)
def test_an_outside_position_reads_as_minus_1(m, p):
    assert m.es_interior(p) is False
    assert m[p] == -1


@pytest.mark.parametrize(
    ("q", "rows"),
    [
        pytest.param((1, 2), [[4, 0, 2], [0, 3, 1]], id="far apart"),
        pytest.param((0, 1), [[0, 1, 2], [0, 3, 4]], id="with an empty cell"),
        pytest.param((0, 0), [[1, 0, 2], [0, 3, 4]], id="with itself"),
    ],
)
def test_any_two_interior_cells_swap(m, q, rows):
    assert m.intercanvia(p=(0, 0), q=q) is None
    assert rows_of(m) == rows


@pytest.mark.parametrize("p", OUTSIDE)
def test_changing_an_outside_position_is_named_and_changes_nothing(m, p):
    named = f"{p[0]}, {p[1]}"
    with pytest.raises(IndexError, match=named):
        m[p] = 5
    with pytest.raises(IndexError, match=named):
        m.intercanvia((0, 0), p)
    with pytest.raises(IndexError, match=named):
        m.intercanvia(p, (0, 0))
    assert rows_of(m) == [[1, 0, 2], [0, 3, 4]]


@pytest.mark.parametrize(("gem", "error"), [(-1, ValueError), (1.5, TypeError), ("x", TypeError)])
def test_a_bad_gem_is_named_and_changes_nothing(m, gem, error):
    with pytest.raises(error, match=str(gem)):
        m[0, 0] = gem
    assert m[0, 0] == 1


@pytest.mark.parametrize(
    ("height", "width", "error"), [(0, 3, ValueError), (3, -1, ValueError), (2.5, 3, TypeError)]
)
def test_the_sizes_are_positive_whole_numbers(height, width, error):
    with pytest.raises(error, match=f"{height} and {width}"):
        Match3(height, width)
