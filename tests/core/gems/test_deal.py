"""A dealt or shuffled board is full, has no match, and has a legal swap."""

from collections import Counter
from itertools import chain, combinations, product

from hypothesis import given, settings
from hypothesis import strategies as st

from core.chance import Chance
from core.gems.deal import constructed, deal, shuffle
from core.gems.grid import rows_of
from tests.core.gems import naive
from tests.core.gems.boards import board


@given(st.integers(4, 10), st.integers(4, 10), st.integers(3, 7), st.integers())
def test_a_deal_is_ready_to_play(height, width, kinds, seed):
    rows = deal(height, width, kinds, Chance(str(seed)))
    assert [len(row) for row in rows] == [width] * height
    naive.assert_ready(rows, kinds)


def test_the_seed_decides_the_deal():
    assert deal(8, 8, 6, Chance("a")) == deal(8, 8, 6, Chance("a")) != deal(8, 8, 6, Chance("b"))


def test_a_constructed_board_is_ready_to_play():
    for height, width, kinds in product([3, 4, 8], [4, 5, 8], range(3, 8)):
        naive.assert_ready(constructed(height, width, kinds), kinds)


def test_dealing_ends_even_if_every_try_is_dead(monkeypatch):
    monkeypatch.setattr("core.gems.deal.has_swap", lambda rows: False)
    assert deal(4, 4, 6, Chance("unlucky")) == constructed(4, 4, 6)


@given(st.integers())
def test_a_shuffle_revives_a_dead_board_with_the_same_gems(seed):
    dead = board("""
        1 2 3 4
        3 4 1 2
        1 2 3 4
        3 4 1 2
    """)
    assert naive.swaps(rows_of(dead)) == []
    rows = shuffle(rows_of(dead), 4, Chance(str(seed)))
    naive.assert_ready(rows, 4)
    assert Counter(chain(*rows)) == {1: 4, 2: 4, 3: 4, 4: 4}


@settings(max_examples=60)
@given(st.lists(st.sampled_from([0, 0, 0, 0, 51, 60, 70]), min_size=9, max_size=9))
def test_a_shuffle_gives_up_only_if_no_three_gems_can_be_put_a_swap_from_a_run(cells):
    def laid(gems):
        pieces = [piece or gems.get(i, 2 + (i + i // 3) % 3) for i, piece in enumerate(cells)]
        return [pieces[:3], pieces[3:6], pieces[6:]]

    trios = combinations([i for i, piece in enumerate(cells) if not piece], 3)
    boards = (laid(dict.fromkeys(trio, 1)) for trio in trios)
    possible = any(naive.swaps(rows) and not naive.groups(rows) for rows in boards)
    assert (shuffle(laid({}), 7, Chance("room")) is not None) == possible


def test_a_shuffle_puts_specials_together_where_there_is_no_room_for_a_run():
    lonely = [[12, *[70, 1] * 30, 2, 70, 33]]
    assert naive.swaps(shuffle(lonely, 4, Chance("pair"))) == [((0, 60), (0, 61))]


def test_gems_that_no_order_makes_playable_are_dealt_anew():
    pairs = board("""
        1 1 2 2
        3 3 4 4
        5 5 6 6
    """)
    naive.assert_ready(shuffle(rows_of(pairs), 6, Chance("pairs")), 6)
