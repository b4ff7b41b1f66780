"""Moves of match-3: cascades, scores, refusals and the end."""

import pytest

from core.chance import Chance
from core.game import Refused
from core.gems.events import Cleared, Fell, Shuffled, Swapped
from core.gems.game import MOST_UNDONE, GemsSetup, Swap, Undo
from core.gems.grid import rows_of
from core.turns import Turns
from tests.core.dice import Loaded
from tests.core.gems import naive
from tests.core.gems.boards import board, game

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


def test_undo_gives_back_the_board_and_the_score_and_its_lines_do_the_same():
    before = game(CASCADE, moves=None, undo=True)
    after = before.play("blau", SWAP, Loaded(*REFILL)).state
    undone, _, calls = after.play("blau", Undo(), Chance("undo"))
    assert (rows_of(undone.m), undone.scores()) == (rows_of(board(CASCADE)), {"blau": 0})
    assert rows_of(after.m) != rows_of(undone.m)
    exec("\n".join(calls[0]), {"m": after.m})
    assert rows_of(after.m) == rows_of(undone.m)


def test_the_last_ten_swaps_can_be_undone_and_no_more():
    states = [game(CASCADE, moves=None, undo=True)]
    for step in range(MOST_UNDONE + 2):
        states.append(states[-1].play("blau", states[-1].best_move(), Chance("ten", step)).state)
    state = states.pop()
    for expected in reversed(states[-10:]):
        state = state.play("blau", Undo(), Chance("ten")).state
        assert (rows_of(state.m), state.scores()) == (rows_of(expected.m), expected.scores())
    with pytest.raises(Refused, match="no move to take back"):
        state.play("blau", Undo(), Chance("ten"))


def test_undo_is_refused_unless_the_game_allows_it():
    state = game(CASCADE).play("blau", SWAP, Loaded(*REFILL)).state
    with pytest.raises(Refused, match="no move to take back"):
        state.play("blau", Undo(), Chance("undo"))


def test_a_game_with_undo_keeps_no_best_score():
    assert GemsSetup(undo=True).record_key() is None
    assert GemsSetup().record_key() != GemsSetup(specials=False).record_key()
