"""Stones, keys, holes and frost, each by its row of the rules' table."""

from dataclasses import replace

import pytest

from core.chance import Chance
from core.game import Refused
from core.gems import find_matches, legal_swaps
from core.gems.events import Cleared, Fell, Shuffled, Stuck
from core.gems.game import Swap
from core.gems.goals import Goal, Level
from core.gems.grid import rows_of
from tests.core.dice import Loaded
from tests.core.gems.boards import board, first_wave, game


def play(state, p, q, *refill):
    return state.play("blau", Swap(p, q), Loaded(*refill))


def asking(what, target):
    return Level(1, (Goal(what, target),), (1, 2))


@pytest.mark.parametrize("piece", [51, 52, 60, 70])
def test_an_obstacle_matches_neither_its_like_nor_a_gem(piece):
    m = board(f"""
        {piece} {piece} {piece}
        1       1       {piece}
        2       2       {piece}
    """)
    assert find_matches(m) == legal_swaps(m) == []


def test_a_stone_does_not_swap_even_with_a_special():
    state = game("""
        1  1 51 1
        2  3 40 4
    """)
    assert not any((0, 2) in swap for swap in legal_swaps(state.m))
    with pytest.raises(Refused, match="Stones"):
        play(state, (0, 3), (0, 2))


def test_a_stone_loses_one_hit_in_a_wave_however_many_gems_go_beside_it():
    drawing = """
        1  52  4  5
        1  51  3  4
        2  1   1  51
        1  3  52  6
        51 4   5  51
    """
    assert first_wave(drawing, (2, 1), (2, 0)).stones == ((0, 1, 51), (1, 1, 0), (4, 0, 0))
    on_two_sides = """
        2  1  3
        1  2  1
        52 1  4
        5  1  6
    """
    assert first_wave(on_two_sides, (0, 1), (1, 1)).stones == ((2, 0, 51),)


def test_a_blast_hits_a_stone_once_but_not_those_beside_its_path():
    drawing = """
        2  3   1 4 51 5
        1  11  2 52 4 51
    """
    assert first_wave(drawing, (0, 2), (1, 2)).stones == ((1, 3, 51), (1, 5, 0))


def test_a_colour_bomb_takes_no_stone_for_a_gem_of_its_kind():
    wave = first_wave("40 1 2 51 1", (0, 0), (0, 1))
    assert (len(wave.gems), wave.stones) == (3, ())


def test_a_stone_falls_and_counts_only_when_it_is_gone():
    drawing = """
        52 51 3 4
        1  1  2 1
        4  4  5 4
    """
    state = play(game(drawing, level=asking("stones", 2)), (1, 3), (1, 2), 5, 6, 2, 6).state
    assert rows_of(state.m) == rows_of(
        board("""
            5  2 6 4
            51 6 3 2
            4  4 5 4
        """)
    )
    assert state.needed == {"stones": 1}


def test_a_key_swaps_only_with_a_gem_that_then_makes_a_run():
    m = board("""
        2 3  40 4
        1 1  60 1
        3 4  12 5
    """)
    assert [swap for swap in legal_swaps(m) if (1, 2) in swap] == [((1, 2), (1, 3))]


def test_a_blast_passes_over_a_key():
    wave = first_wave("40 40 60 1\n2 3 4 5", (0, 0), (0, 1))
    assert (len(wave.gems), wave.keys) == (7, ())


def test_a_key_goes_when_it_falls_to_the_lowest_cell_that_is_no_hole():
    drawing = """
        60 60 3 4
        1  1  2 1
        70 4  5 4
    """
    state, events, _ = play(game(drawing, level=asking("keys", 2)), (1, 3), (1, 2), 5, 6, 5, 2)
    assert [event.keys for event in events if isinstance(event, Cleared)] == [(), ((1, 0),)]
    assert events[4] == Fell(falls=((0, 0, 1),), new=((0, 0, 2),))
    assert (state.m[1, 1], state.needed) == (60, {"keys": 1})


def test_a_key_that_is_swapped_to_the_bottom_goes_at_once():
    assert first_wave("1 1 60\n2 3 1", (0, 2), (1, 2)).keys == ((1, 2),)


def test_no_run_or_swap_crosses_a_hole():
    state = game("""
        1 1 70 1
        2 3 40 3
    """)
    assert find_matches(state.m) == []
    assert legal_swaps(state.m) == [((1, 1), (1, 2)), ((1, 2), (1, 3))]
    with pytest.raises(Refused, match="isn't on the board"):
        play(state, (0, 3), (0, 2))


def test_a_blast_crosses_a_hole():
    wave = first_wave("1 11 2 1 70 5", (0, 3), (0, 2))
    assert [c for _, c, _ in wave.gems] == [0, 1, 2, 3, 5]


def test_pieces_fall_through_a_hole_which_stays():
    drawing = """
        52 70 3 4
        70 70 4 3
        1  1  2 1
    """
    state, events, _ = play(game(drawing), (2, 3), (2, 2), 5, 6, 3)
    assert events[2] == Fell(((0, 0, 2), (2, 1, 2), (2, 0, 1)), ((0, 0, 5), (2, 1, 6), (0, 2, 3)))
    assert state.m[0, 1] == state.m[1, 0] == state.m[1, 1] == 70


def test_clearing_a_gem_takes_one_layer_off_the_frost_under_it():
    before = game("1 1 2 1\n51 4 5 4", level=asking("frost", 7))
    before = replace(before, frost=board("2 1 . 1\n1 2 . ."))
    state, _, calls = play(before, (0, 3), (0, 2), 4, 6, 5, 6)
    assert rows_of(state.frost) == [[1, 0, 0, 1], [1, 2, 0, 0]]  # a stone is no gem
    assert state.needed == {"frost": 5}
    assert {"frost[0, 0] = 1", "frost[0, 1] = 0"} < set(calls[1])
    assert before.frost[0, 0] == 2


def test_a_shuffle_moves_only_gems():
    drawing = """
        1  1  2  1
        3  4  5  6
        60 70 3  52
        5  6  4  3
    """
    state, events, _ = play(game(drawing), (0, 3), (0, 2), 4, 5, 6)
    assert isinstance(events[-1], Shuffled) and state.legal_moves()
    assert (state.m[2, 0], state.m[2, 1], state.m[2, 3]) == (60, 70, 52)


@pytest.mark.parametrize("plays_on", [False, True])
def test_the_level_ends_when_no_arrangement_has_a_swap(plays_on):
    drawing = """
        52 70 70 70
        70 70 70 70
        1  1  2  1
    """
    state = game(drawing, level=asking("stones", 1), plays_on=plays_on)
    state, events, _ = state.play("blau", Swap((2, 3), (2, 2)), Chance("stuck"))
    assert (events[-1], state.turns.over, state.stars) == (Stuck(), True, 0)
