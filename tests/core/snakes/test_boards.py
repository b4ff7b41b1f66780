"""The boards that come with the game."""

from core.recorder import Recorder
from core.snakes.boards import CLASSIC, COURSE, Board, jumps_of
from core.taulers import TaulerSE


def built(board):
    t = TaulerSE(board.squares)
    board.add_jumps_to(t, Recorder("t"))
    return t


def test_the_courses_board_is_the_one_on_the_sheet():
    sheet = {3: 17, 20: 33, 28: 42, 40: 46, 47: 61, 25: 11, 32: 16, 48: 34, 58: 45}
    assert (COURSE.squares, jumps_of(built(COURSE))) == (64, sheet)


def test_the_classic_board_takes_the_39_2_rolls_of_its_paper():
    t = built(CLASSIC)
    mean = [0.0] * 101  # rolls left from each square, where too high a roll stays put
    for _ in range(400):
        for square in reversed(range(100)):
            ends = [(t[to] or to) if to <= 100 else square for to in range(square + 1, square + 7)]
            mean[square] = 1 + sum(mean[end] for end in ends) / 6
    assert round(mean[0], 6) == 39.225122


def test_the_rows_wind_from_the_bottom_left():
    board = Board(8, 3, ())
    square_at = {board.place(square): square for square in range(1, 9)}
    assert [[square_at.get((row, c)) for c in range(3)] for row in (2, 1, 0)] == [
        [7, 8, None],
        [6, 5, 4],
        [1, 2, 3],
    ]
