"""Moves of match-3: cascades, scores, refusals and the end."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.chance import Chance
from core.game import Refused
from core.gems.events import Cleared, Fell, Shuffled, Swapped
from core.gems.game import GemsSetup, GemsState, Swap
from core.gems.grid import rows_of
from core.turns import Turns
from tests.core.dice import Loaded
from tests.core.gems import naive
from tests.core.gems.boards import board

# The swap lines up the 1s. When they go, the top 2 falls into line with the other two.
CASCADE = """
    2 3 4 5
    1 4 5 6
    1 5 6 3
    4 1 3 5
    2 6 3 4
    2 4 5 6
"""
SWAP = Swap((3, 0), (3, 1))
REFILL = (3, 6, 3, 5, 1, 6)


def game(drawing, moves=30):
    m = board(drawing)
    setup = GemsSetup(m.alçada, m.amplada, 6, moves)
    return GemsState(Turns.first(["blau"]), m, setup, moves, {})


def test_each_wave_scores_its_gems_times_its_number():
    state, events, _ = game(CASCADE).play("blau", SWAP, Loaded(*REFILL))
    assert [event for event in events if isinstance(event, Cleared)] == [
        Cleared(1, ((1, 0, 1), (2, 0, 1), (3, 0, 1)), 30),
        Cleared(2, ((3, 0, 2), (4, 0, 2), (5, 0, 2)), 60),
    ]
    assert (state.scores(), state.moves_left) == ({"blau": 90}, 29)


def test_the_last_cascade_is_scored_before_the_game_ends():
    state = game(CASCADE, moves=1).play("blau", SWAP, Loaded(*REFILL)).state
    assert (state.outcome(), state.scores(), state.moves_left) == (["blau"], {"blau": 90}, 0)


def test_a_cell_in_two_runs_scores_once():
    state = game("""
        2 1 3 4
        1 4 1 1
        3 1 5 6
        4 1 6 5
    """)
    events = state.play("blau", Swap((1, 0), (1, 1)), Chance("cross")).events
    assert (len(events[1].gems), events[1].points) == (6, 60)


def test_a_dead_board_is_shuffled_with_a_notice_at_no_cost():
    state = game("""
        1 1 2 1
        3 4 1 5
        1 2 3 4
        3 4 1 2
    """)
    state, events, _ = state.play("blau", Swap((0, 2), (0, 3)), Loaded(6, 5, 6))
    assert [type(event) for event in events] == [Swapped, Cleared, Fell, Shuffled]
    assert (state.scores(), state.moves_left) == ({"blau": 30}, 29)
    assert list(map(list, events[-1].rows)) == rows_of(state.m)
    naive.assert_ready(rows_of(state.m), 6)


@pytest.mark.parametrize(
    ("p", "q", "why"),
    [
        ((0, 0), (0, 1), "line up"),
        ((1, 0), (2, 0), "line up"),
        ((0, 0), (0, 0), "side by side"),
        ((0, 0), (3, 1), "side by side"),
        ((0, 3), (1, 0), "side by side"),
        ((0, 0), (0, -1), "on the board"),
        ((6, 0), (5, 0), "on the board"),
    ],
)
def test_a_refused_swap_changes_nothing_not_even_the_next_draw(p, q, why):
    state, chance = game(CASCADE), Loaded(4)
    with pytest.raises(Refused, match=why):
        state.play("blau", Swap(p, q), chance)
    assert (rows_of(state.m), chance.unused) == (rows_of(board(CASCADE)), [4])


@pytest.mark.parametrize(("sides", "moves"), [("a", 30), ("ab", 30), ("abcd", 32)])
def test_the_default_game_lasts_30_moves_rounded_up_to_whole_laps(sides, moves):
    state = GemsSetup().start(Turns.first(list(sides)), Chance("laps")).state
    assert (state.m.alçada, state.m.amplada, len(naive.gems(rows_of(state.m)))) == (8, 8, 64)
    for left in range(moves, 0, -1):
        assert (state.moves_left, state.outcome()) == (left, None)
        state = state.play(state.turns.waiting[0], state.best_move(), Chance("laps", left)).state
    assert state.turns.over


def test_a_game_with_no_limit_counts_no_moves():
    state = game(CASCADE, moves=None).play("blau", SWAP, Chance("endless")).state
    assert (state.moves_left, state.outcome()) == (None, None)


def columns_of(rows):
    return [[gem for gem in column if gem] for column in zip(*rows, strict=True)]


def apply(event, rows):
    """Do to `rows` what an event says, checking that the rules call for it."""
    match event:
        case Swapped((fp, cp), (fq, cq)):
            rows[fp][cp], rows[fq][cq] = rows[fq][cq], rows[fp][cp]
        case Cleared(wave, gems, points):
            assert {(f, c) for f, c, _ in gems} == set().union(*naive.groups(rows))
            assert points == 10 * wave * len(gems)
            for f, c, gem in gems:
                assert rows[f][c] == gem
                rows[f][c] = 0
        case Fell(falls, new):
            survivors = columns_of(rows)
            for c, start, end in falls:
                assert start < end and rows[end][c] == 0
                rows[start][c], rows[end][c] = 0, rows[start][c]
            assert columns_of(rows) == survivors
            for f, c, gem in new:
                assert rows[f][c] == 0 and f < len(rows) - len(survivors[c])
                rows[f][c] = gem
        case Shuffled(mixed):
            assert not naive.groups(rows) and not naive.swaps(rows)
            rows[:] = map(list, mixed)


@settings(max_examples=50)
@given(st.integers(4, 8), st.integers(4, 8), st.integers(4, 7), st.integers())
def test_a_moves_events_turn_the_board_before_into_the_board_after(height, width, kinds, seed):
    player = Chance(f"player {seed}")
    state = GemsSetup(height, width, kinds).start(Turns.first(["blau"]), Chance(str(seed))).state
    for step in range(1, 7):
        rows = rows_of(state.m)
        move = Swap(*player.choice(naive.swaps(rows)))
        after, events, _ = state.play("blau", move, Chance(str(seed), step))
        assert rows_of(state.m) == rows
        for event in events:
            apply(event, rows)
        assert rows == rows_of(after.m)
        naive.assert_ready(rows, kinds)
        waves = [event for event in events if isinstance(event, Cleared)]
        assert [event.wave for event in waves] == list(range(1, len(waves) + 1))
        assert after.scores()["blau"] == state.scores()["blau"] + sum(e.points for e in waves)
        state = after
