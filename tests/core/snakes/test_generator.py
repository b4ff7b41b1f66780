"""Generated boards last as long as asked, and are tidy."""

from itertools import combinations

import pytest

from core.chance import Chance
from core.game import Refused
from core.snakes import Rules, analyse
from core.snakes.boards import Board
from core.snakes.generator import generate
from core.snakes.layout import lines
from core.snakes.playable import check


def cross(board, one, other):
    def side(line, square):
        (a, b), (c, d), (y, x) = map(board.place, (*line, square))
        return (c - a) * (x - b) - (d - b) * (y - a)

    return all(side(p, q[0]) * side(p, q[1]) < 0 for p, q in ((one, other), (other, one)))


@pytest.mark.parametrize(
    ("squares", "columns", "rules"),
    [
        (9, 3, Rules()),
        (12, 12, Rules(finish="exact")),
        (20, 5, Rules(start=0, finish="bounce", die=2)),
        (30, 1, Rules(die=20)),
        (100, 10, Rules(six_again=True)),
        (400, 20, Rules()),
    ],
)
@pytest.mark.exhaustive
def test_a_request_in_the_range_that_a_refusal_gives_is_met(squares, columns, rules):
    with pytest.raises(Refused) as refusal:
        generate(squares, columns, 1_000_000, rules, "seed")
    least, most = refusal.value.values["least"], refusal.value.values["most"]
    for wanted in least, (least * most) ** 0.5, most:
        board = generate(squares, columns, wanted, rules, "seed")
        check(board, rules)
        assert (board.squares, board.columns) == (squares, columns)
        assert analyse(board.tauler(), rules).mean_rolls == pytest.approx(wanted, rel=0.1)


@pytest.mark.parametrize("wanted", [15, 30, 60, 120])
def test_a_board_has_both_snakes_and_ladders(wanted):
    jumps = generate(100, 10, wanted, Rules(), "seed").jumps
    assert {start < end for start, end in jumps} == {True, False}


def test_the_seed_decides_the_board():
    one, again, other = (generate(100, 10, 30, Rules(), seed) for seed in "aab")
    assert one == again != other


@pytest.mark.parametrize(("squares", "columns"), [(20, 5), (47, 7), (100, 10), (400, 20)])
@pytest.mark.parametrize("seed", "abcde")
def test_lines_are_spread_out_and_never_flat_crossed_or_joined(squares, columns, seed):
    blank = Board(squares, columns, ())
    layout = lines(blank, Chance(seed))
    ends = [square for line in layout for square in line]
    assert squares // 10 <= len(layout) <= squares / 5
    assert len({1, squares, *ends}) == len(ends) + 2
    assert min(ends) <= 2 * columns  # from the two bottom rows to the two top ones
    assert max(ends) > squares - 2 * columns
    assert all(1 <= blank.place(high)[0] - blank.place(low)[0] <= 5 for low, high in layout)
    assert not any(cross(blank, *pair) for pair in combinations(layout, 2))


@pytest.mark.parametrize(
    ("squares", "columns", "wanted"),
    [(8, 3, 3), (401, 20, 100), (20, 0, 6), (20, 5, 0), (20, 5, -4), (20, 5, float("nan"))],
)
def test_nonsense_is_refused(squares, columns, wanted):
    with pytest.raises(Refused):
        generate(squares, columns, wanted, Rules(), "seed")
