"""The swap that the computer plays, or hints at."""

from core.chance import Chance
from core.gems.bot import best_swap
from core.gems.game import GemsSetup
from core.gems.grid import from_rows, rows_of
from core.turns import Turns
from tests.core.gems import naive
from tests.core.gems.boards import board

CHOICE = """
    2 1 3 4
    1 2 1 1
    4 6 4 6
    5 5 3 5
"""


def test_it_prefers_a_swap_that_makes_a_special():
    assert best_swap(board(CHOICE), True, {}) == ((0, 1), (1, 1))


def test_it_prefers_a_swap_that_meets_a_goal_unless_that_goal_is_met():
    assert best_swap(board(CHOICE), True, {"gem-5": 3}) == ((3, 2), (3, 3))
    assert best_swap(board(CHOICE), True, {"gem-5": 0}) == ((0, 1), (1, 1))


def test_it_goes_for_frost_stones_and_keys_when_they_are_asked_for():
    m = board("""
        1 1 2 1 70 3  3 4 3 70 60 5 6 5
        2 3 4 5 70 51 6 5 6 70 4  4 2 4
        6 6 5 6 70 1  2 1 2 70 1  2 3 1
    """)
    frost = from_rows([[1] * 3 + [0] * 11, [0] * 14, [0] * 14])
    assert best_swap(m, True, {}, frost) == ((2, 2), (2, 3))
    assert best_swap(m, True, {"frost": 3}, frost) == ((0, 2), (0, 3))
    assert best_swap(m, True, {"stones": 1}, frost) == ((0, 7), (0, 8))
    assert best_swap(m, True, {"keys": 1}, frost) == ((1, 12), (1, 13))


def test_its_swap_is_legal_and_depends_on_the_board_alone(monkeypatch):
    state = GemsSetup(6, 5, 4).start(Turns.first(["blau"]), Chance("bot")).state
    while not state.turns.over:
        rows = rows_of(state.m)
        with monkeypatch.context() as no_chance:
            no_chance.delattr(Chance, "roll")
            move = state.best_move()
        assert (move.p, move.q) in naive.swaps(rows)
        assert (move.p, move.q) == best_swap(from_rows(rows), True, {})
        assert rows_of(state.m) == rows
        state = state.play("blau", move, Chance("bot", state.turns.number)).state
