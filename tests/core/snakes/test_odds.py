"""The exact odds, against published figures, exact fractions and the real game."""

import subprocess
import sys
from fractions import Fraction
from itertools import product
from math import isfinite, sqrt
from pathlib import Path
from statistics import fmean, stdev

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.snakes import Rules, analyse
from core.snakes.boards import CLASSIC, COURSE, Board
from core.snakes.playable import faults
from core.snakes.rules import FINISHES, landing
from core.snakes.simulation import simulate
from tests.variants import variants

NINE = Board(9, 3, ((4, 7), (8, 2)))
# A jump from square 1, one that ends where another starts, and a snake to bounce on to.
TRICKY = Board(14, 4, ((1, 5), (3, 9), (9, 2), (13, 6)))


def odds_of(board, **rules):
    return analyse(board.tauler(), Rules(**rules))


def exact_mean(board, rules):
    """By Gauss-Jordan elimination in fractions, with nothing of the code under test."""
    jumps, last = dict(board.jumps), board.squares
    squares, rows = [rules.start], {}
    for square in squares:
        rows[square] = row = {square: Fraction(1), "rolls": Fraction(1)}
        for roll in range(1, rules.die + 1):
            landed = landing(square, roll, last, rules.finish)
            end = square if landed is None else jumps.get(landed, landed)
            if end != last:
                row[end] = row.get(end, 0) - Fraction(1, rules.die)
                squares += [end] * (end not in squares)
    for square in reversed(squares):
        pivot = rows.pop(square)
        for row in rows.values():
            if factor := row.get(square, 0) / pivot[square]:
                row.update({key: row.get(key, 0) - factor * x for key, x in pivot.items()})
    return pivot["rolls"] / pivot[rules.start]


@pytest.mark.parametrize(
    ("board", "start", "finish", "mean", "median", "fewest", "first_wins"),
    [
        (CLASSIC, 0, "exact", 39.225122308235, 32, 7, 0.507911593870),
        (CLASSIC, 0, "pass", 35.834938413695, 29, 7, 0.508784406052),
        (CLASSIC, 0, "bounce", 43.324597441727, 35, 7, 0.506981803781),
        (COURSE, 1, "pass", 17.263412784776, 16, 5, 0.526580789257),
        (NINE, 0, "exact", 43 / 5, 6, 2, 0.534719334719),
    ],
)
def test_the_reference_figures(board, start, finish, mean, median, fewest, first_wins):
    odds = odds_of(board, start=start, finish=finish)
    assert odds.mean_rolls == pytest.approx(mean, abs=1e-11)
    assert (odds.median_rolls, odds.min_rolls, odds.too_long) == (median, fewest, False)
    assert odds.win_chances([start] * 2) == pytest.approx([first_wins, 1 - first_wins], abs=1e-11)


@pytest.mark.parametrize(
    ("start", "finish", "die", "six_again"),
    variants(
        product((0, 1), FINISHES, (2, 6, 20), (0, 1)),
        usual=[(1, finish, 6, 1) for finish in FINISHES],
    ),
)
def test_the_mean_agrees_with_real_games(start, finish, die, six_again):
    rules = Rules(start, finish, die, bool(six_again))
    games = simulate(TRICKY, rules, 300, f"{rules}")
    error = stdev(games) / sqrt(len(games))
    assert fmean(games) == pytest.approx(analyse(TRICKY.tauler(), rules).mean_rolls, abs=4 * error)


@st.composite
def games(draw):
    last = draw(st.integers(9, 16))
    jumps = draw(st.dictionaries(st.integers(1, last - 1), st.integers(1, last), max_size=8))
    rules = st.builds(
        Rules, st.integers(0, 1), st.sampled_from(FINISHES), st.sampled_from((2, 3, 6, 20))
    )
    return Board(last, 4, tuple((a, b) for a, b in jumps.items() if a != b)), draw(rules)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(games())
def test_means_and_effects_agree_with_fractions(game):
    board, rules = game
    assume(not faults(board, rules))
    odds, mean = analyse(board.tauler(), rules), exact_mean(board, rules)
    assert odds.mean_rolls == pytest.approx(float(mean), rel=1e-12)
    for start, effect in odds.effects.items():
        without = Board(board.squares, 4, tuple(j for j in board.jumps if j[0] != start))
        if faults(without, rules):
            assert effect is None
        else:
            assert effect == pytest.approx(float(mean - exact_mean(without, rules)), abs=1e-8)


def test_a_ladder_that_is_the_only_way_past_a_wall_has_no_effect_to_give():
    effects = odds_of(Board(12, 4, ((3, 10), (6, 1), (7, 1), (9, 2))), die=2).effects
    assert effects.keys() == {3, 6, 7, 9}
    assert effects[3] is None
    assert effects[9] == 0


def test_the_route_is_a_game_that_can_be_played():
    square, jumps = 0, dict(CLASSIC.jumps)
    for roll, landed, end in odds_of(CLASSIC, start=0, finish="exact").route:
        assert 1 <= roll <= 6
        assert (landed, end) == (square + roll, jumps.get(landed, landed))
        square = end
    assert square == 100


def test_lengths_go_just_as_far_as_the_995th_game_in_a_thousand():
    lengths = odds_of(NINE, start=0, finish="exact").lengths
    assert lengths[:3] == [0, 0, pytest.approx(4 / 36)]  # 3+6, 4+2, 5+4 and 6+3
    assert sum(lengths[:-1]) < 0.995 <= sum(lengths)


def test_visits_count_each_roll_once_and_each_jump_again():
    odds = odds_of(CLASSIC, start=0, finish="exact")
    jumps = sum(odds.visits[start] for start, _ in CLASSIC.jumps)
    assert sum(odds.visits.values()) == pytest.approx(odds.mean_rolls + jumps)
    assert (odds.visits[1], odds.visits[100]) == pytest.approx((1 / 6, 1))


def test_a_board_where_a_token_can_get_stuck_has_no_odds():
    with pytest.raises(ValueError, match="square 5"):
        odds_of(Board(12, 4, ((2, 10), (6, 3), (7, 3))), die=2)


def test_a_trap_that_no_token_reaches_does_not_count():
    board = Board(14, 4, ((2, 10), (3, 11), (7, 5), (8, 5)))
    odds = odds_of(board, die=2)
    assert odds.mean_rolls == pytest.approx(float(exact_mean(board, Rules(die=2))))
    assert odds.visits[5] == 0
    with pytest.raises(ValueError, match="square 5"):
        odds.win_chances([1, 5])


def gauntlet(squares):
    """Five squares in every six send a token back to the start."""
    return Board(squares, 10, tuple((n, 1) for n in range(2, squares) if n % 6 != 1))


@pytest.mark.parametrize("squares", [37, 61, 151, 397])
def test_an_endless_board_keeps_its_digits(squares):
    odds = odds_of(gauntlet(squares))
    assert odds.mean_rolls == pytest.approx(float(exact_mean(gauntlet(squares), Rules())), rel=1e-9)
    assert odds.too_long
    assert odds.median_rolls == pytest.approx(0.693147 * odds.mean_rolls, rel=1e-3)
    assert odds.win_chances([1, 1]) == pytest.approx([0.5, 0.5], abs=1e-4)
    assert odds.round_chances([1, 1], [1]) == pytest.approx([1 / 3] * 3, abs=1e-4)


def test_a_board_too_long_for_a_float_still_gives_every_figure():
    board = Board(400, 20, tuple((n, max(1, n - 19)) for n in range(2, 400)))
    odds = odds_of(board, die=20, six_again=True)
    assert odds.too_long
    assert (odds.min_rolls, odds.effects) == (380, {})
    figures = [odds.mean_rolls, odds.median_rolls, *odds.lengths, *odds.visits.values()]
    assert all(map(isfinite, figures + odds.win_chances([1, 2])))


def test_numpy_is_loaded_only_for_odds():
    code = "import sys, core.snakes.playable, core.snakes.generator; exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=Path(__file__).parents[3])
