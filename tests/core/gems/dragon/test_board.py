"""What a swap does to the dragon, and what lands on a pupil's board."""

import pytest

from core.chance import Chance
from core.gems.blasts import Blast
from core.gems.dragon.board import MOST_STONES, Breath, Gift, Strike
from core.gems.dragon.dragons import Foe
from core.gems.dragon.harm import harm_of
from core.gems.dragon.setups import DragonSetup
from core.gems.events import Cleared
from core.gems.game import Swap
from core.gems.grid import rows_of
from core.gems.matches import groups_in
from core.gems.obstacles import is_stone
from core.turns import Turns

TWOS = ((0, 0, 2), (0, 1, 2), (0, 2, 12))


def dealt(seed):
    return DragonSetup(foe=Foe("night")).start(Turns.first(["blau"]), Chance(seed)).state


def after(board, move, step=1):
    return board.play("blau", move, Chance("", step)).state


def test_classmates_who_make_the_same_swap_get_different_gems():
    def rows_for(side):
        board = DragonSetup().start(Turns.first([side]), Chance("")).state
        return board.play(side, board.legal_moves()[0], Chance("", 1)).state.rows

    assert rows_for("blau") == rows_for("blau") != rows_for("verd")


@pytest.mark.parametrize(
    "trick, weak, more, harm",
    [
        ("naps", 1, {}, 30),
        ("naps", 2, {}, 90),
        ("naps", 2, {"frost": ((0, 0, 0), (0, 1, 0))}, 30),
        ("naps", 1, {"stones": ((1, 0, 0),), "blasts": (Blast("row", (0, 2)),)}, 30),
        ("stones", 1, {"stones": ((1, 0, 0),)}, 130),
        ("fickle", 1, {}, 0),
        ("fickle", 2, {}, 90),
        ("dark", 1, {}, 30),
        ("dark", 1, {"blasts": (Blast("row", (0, 2)),)}, 90),
    ],
)
def test_the_harm_of_three_gems(trick, weak, more, harm):
    assert harm_of(Swap((0, 0), (1, 0)), [Cleared(1, TWOS, 30, **more)], weak, trick) == [harm]


def test_a_cascade_counts_triple_only_if_the_swap_itself_lined_up_the_weak_kind():
    waves = [Cleared(1, (*TWOS, (5, 5, 1)), 40)]
    assert harm_of(Swap((0, 0), (1, 0)), waves, 2, "naps") == [120]
    assert harm_of(Swap((5, 5), (5, 6)), waves, 2, "naps") == [100]


def test_a_pupils_points_are_their_harm_as_the_animation_shows_it():
    board = dealt("points")
    swap = board.best_move()
    once, twice = (
        board.play("blau", Strike(swap.p, swap.q, 1, times), Chance("")) for times in (1, 2)
    )
    shown = sum(event.points for event in twice.events if isinstance(event, Cleared))
    assert twice.state.scores()["blau"] == shown == 2 * once.state.scores()["blau"]


@pytest.mark.parametrize("seed", "abcde")
def test_nothing_that_lands_spoils_a_swap_or_takes_a_turn_or_piles_up(seed):
    board = dealt(seed)
    for step, move in enumerate([Breath(3, 2), Gift("verd"), *[Breath(3, 2)] * 4]):
        before, board = board, after(board, move, step)
        assert set(board.legal_moves()) >= set(before.legal_moves())
        assert board.turns == before.turns and not groups_in(board.rows)
    assert sum(is_stone(piece) for row in board.rows for piece in row) == MOST_STONES
    assert sum(map(sum, rows_of(board.frost))) == 16


def test_a_gift_is_news_for_two_swaps():
    board, givers = after(dealt("gift"), Gift("verd")), []
    for _ in range(3):
        givers.append(board.new_present and board.new_present.giver)
        board = after(board, board.best_move())
    assert givers == ["verd", "verd", None]
