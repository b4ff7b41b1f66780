"""Each token's chance of winning, against races on the real game."""

from collections import Counter
from math import sqrt

import pytest

from core.chance import Chance
from core.snakes import Rules, analyse, races
from core.snakes.boards import CLASSIC, Board
from core.snakes.game import Roll, SnakesSetup
from core.turns import Turns

BOARD = Board(14, 4, ((3, 9), (13, 6)))
RACES = 1200


def shares_won(rules, positions, moved=None):
    """With `moved`, all roll at once, and that many at the end of the list already have."""
    sides = [f"token {i}" for i in range(len(positions))]
    turns = Turns(tuple(sides), tuple(sides[: len(sides) - (moved or 0)]), moved is not None)
    chance, wins = Chance("races"), Counter()
    first = SnakesSetup(BOARD, rules).start(turns, chance).state
    first.p.posicio.update(zip(sides, positions, strict=True))
    for _ in range(RACES):
        state = first
        while not state.turns.over:
            state = state.play(state.turns.waiting[0], Roll(), chance).state
        wins.update(state.outcome())
    return pytest.approx([wins[side] / RACES for side in sides], abs=3.5 * sqrt(0.25 / RACES))


@pytest.mark.parametrize(
    ("rules", "positions"),
    [
        (Rules(), [1, 1]),
        (Rules(start=0, finish="exact"), [0, 11]),
        (Rules(finish="bounce", six_again=True), [1, 5, 10]),
        (Rules(die=2, six_again=True), [7, 10]),
    ],
)
def test_chances_in_turns_agree_with_real_races(rules, positions):
    chances = analyse(BOARD.tauler(), rules).win_chances(positions)
    assert chances == shares_won(rules, positions)
    assert sum(chances) == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize(("to_move", "moved"), [([1, 1, 1], []), ([5, 9], [11]), ([10], [14])])
def test_chances_at_once_agree_with_real_races(to_move, moved):
    rules = Rules(six_again=True)  # which doesn't apply when all roll at once
    chances = analyse(BOARD.tauler(), rules).round_chances(to_move, moved)
    assert chances == shares_won(rules, to_move + moved, len(moved))


def test_the_highest_face_rolls_again():
    # From 7 of 9, a 2 wins. From 6, a 2 and then anything. The rival on 8 can't miss.
    plain = Board(9, 3, ()).tauler()
    assert analyse(plain, Rules(die=2)).win_chances([6, 8]) == pytest.approx([0, 1])
    assert analyse(plain, Rules(die=2, six_again=True)).win_chances([6, 8]) == [0.5, 0.5]


def test_a_token_on_the_last_square_has_won():
    odds = analyse(CLASSIC.tauler(), Rules())
    assert odds.win_chances([99, 100, 5]) == [0, 1, 0]
    assert odds.round_chances([5, 99], [97, 100]) == pytest.approx([0, 1, 0, 1])


def test_a_token_alone_always_wins():
    odds = analyse(CLASSIC.tauler(), Rules())
    assert odds.win_chances([5]) == odds.round_chances([], [5]) == [1]
    assert odds.win_chances([]) == odds.round_chances([], []) == []


def test_sixty_tokens_get_plain_floats_and_somebody_wins():
    chances = analyse(CLASSIC.tauler(), Rules()).round_chances([1] * 30, [2] * 30)
    assert {type(chance) for chance in chances} == {float}
    assert 1 < sum(chances) < 2


@pytest.mark.parametrize("square", [-1, 101])
def test_a_position_off_the_board_is_an_error(square):
    with pytest.raises(ValueError, match=str(square)):
        analyse(CLASSIC.tauler(), Rules()).win_chances([1, square])


def test_a_race_that_outlasts_the_table_loses_no_digits(monkeypatch):
    def chances():
        slow = Board(25, 5, tuple((n, 1) for n in range(2, 25) if n % 6 != 1))  # 1,554 rolls
        odds = analyse(slow.tauler(), Rules())
        return odds.win_chances([1, 19, 13]) + odds.round_chances([1, 19], [13])

    with_short_table = chances()
    monkeypatch.setattr(races, "MOST_STEPS", 100_000)
    assert with_short_table == pytest.approx(chances(), abs=1e-11)
