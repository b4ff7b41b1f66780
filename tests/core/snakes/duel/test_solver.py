"""Best play, against the reference figures."""

from itertools import product

import numpy as np
import pytest

from core.snakes.boards import CLASSIC, COURSE, Board
from core.snakes.duel import strategies
from core.snakes.duel.rules import options
from core.snakes.duel.solver import solve
from core.snakes.rules import Rules


def choices(board, rules, solution):
    """The options of every throw, from every pair of squares."""
    squares, faces = list(solution.places)[:-1], range(1, rules.die + 1)
    return [
        options(board, rules, mine, theirs, (low, high))
        for mine, theirs in product(squares, squares)
        for low, high in product(faces, faces)
    ]


def leads_to(throws, solution, choose):
    """For each pair of squares and each throw, the pair that the rival then starts from."""
    places, size = solution.places, len(solution.places)
    chosen = [choose(throw) for throw in throws]
    pairs = [places[option.theirs] * size + places[option.mine] for option in chosen]
    return np.array(pairs).reshape(size - 1, size - 1, -1)


def duel(one, other, start):
    """Play every game at once. Return `one`'s chance if each starts half, and the mean
    number of turns that are played from each pair of squares."""
    size = len(one) + 1
    won = turns = 0
    for first in (0, 1):
        on = np.zeros((size, size))
        on[start, start] = 0.5
        for turn in range(first, 10_000):
            if on[:-1, :-1].sum() < 1e-6:
                break
            turns += on[:-1, :-1]
            ends = (one, other)[turn % 2]
            shares = np.repeat(on[:-1, :-1], ends.shape[2]) / ends.shape[2]
            on = np.bincount(ends.ravel(), shares, size * size).reshape(size, size)
            won += on[-1].sum() if turn % 2 else on[:, -1].sum()
    return won, turns


@pytest.mark.parametrize(
    ("board", "start", "first_wins"), [(COURSE, 1, 0.547306997980), (CLASSIC, 0, 0.519743924254)]
)
def test_the_first_sides_chance_is_the_reference_figure(board, start, first_wins):
    solution = solve(board, Rules(start=start))
    assert solution.before(start, start) == pytest.approx(first_wins, abs=1e-11)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("board", "start", "beats", "turns"),
    [(COURSE, 1, [0.869, 0.759, 0.612, 0.512], 15), (CLASSIC, 0, [0.907, 0.853, 0.691, 0.555], 27)],
)
def test_best_play_beats_each_strategy_by_the_reference_figure(board, start, beats, turns):
    solution = solve(board, Rules(start=start))
    throws = choices(board, Rules(start=start), solution)
    best = leads_to(throws, solution, lambda throw: strategies.best_play(throw, solution))
    either = [leads_to(throws, solution, choose) for choose in (min, max)]
    fixed = strategies.higher_die, strategies.best_for_oneself, strategies.biggest_lead
    rivals = [np.dstack(either), *(leads_to(throws, solution, choose) for choose in fixed)]
    assert [round(duel(best, rival, 0)[0], 3) for rival in rivals] == beats
    assert round(duel(best, best, 0)[1].sum()) == turns


WALL = Board(20, 5, tuple((square, 1) for square in range(2, 20) if square % 3))
SLIDES = Board(24, 6, ((5, 2), (8, 3), (9, 13), (14, 4), (17, 10), (20, 12), (23, 1)))


@pytest.mark.parametrize(
    ("board", "rules"),
    [
        (SLIDES, Rules(start=0, finish="exact", die=3)),
        (SLIDES, Rules(finish="bounce", die=2)),
        (Board(9, 3, ((4, 9), (8, 2))), Rules(finish="bounce", die=20)),
        (WALL, Rules(die=3)),  # where each side can nearly always send the other back
    ],
)
def test_each_chance_is_the_mean_of_the_best_options_under_any_rules(board, rules):
    solution, faces = solve(board, rules), range(1, rules.die + 1)
    for mine, theirs in product(list(solution.places)[:-1], repeat=2):
        throws = (options(board, rules, mine, theirs, dice) for dice in product(faces, faces))
        best = [max(map(solution.after, throw)) for throw in throws]
        assert solution.before(mine, theirs) == pytest.approx(sum(best) / len(best), abs=1e-10)


@pytest.mark.exhaustive
def test_on_the_courses_board_the_lower_die_is_better_in_28_percent_of_the_choices():
    solution = solve(COURSE, Rules())
    throws = choices(COURSE, Rules(), solution)
    best = leads_to(throws, solution, lambda throw: strategies.best_play(throw, solution))
    _won, turns = duel(best, best, 0)
    gains = [solution.after(min(throw)) - solution.after(max(throw)) for throw in throws]
    # A double and a tie each add 0, so a tie counts as half a choice for either die.
    balance = np.sign(np.round(gains, 9)).reshape(best.shape).sum(axis=2) / 30
    assert round((1 + np.average(balance, weights=turns)) / 2, 2) == 0.28
