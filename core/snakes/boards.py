"""A board as a value, and the boards that come with the game."""

from dataclasses import dataclass

from core.recorder import Recorder
from core.taulers import TaulerSE

SQUARES = range(9, 401)  # how many a board may have


@dataclass(frozen=True)
class Board:
    """What a `TaulerSE` is built from, and how many squares wide to draw it."""

    squares: int
    columns: int
    jumps: tuple[tuple[int, int], ...]  # (where a snake or ladder starts, where it leads)

    def place(self, square: int) -> tuple[int, int]:
        """A square's row, counted from the bottom, and its column. The rows wind.

        >>> COURSE.place(8), COURSE.place(9)
        ((0, 7), (1, 7))
        """
        row, along = divmod(square - 1, self.columns)
        return row, self.columns - 1 - along if row % 2 else along

    def tauler(self) -> TaulerSE:
        t = TaulerSE(self.squares)
        self.add_jumps_to(t, Recorder("t"))
        return t

    def add_jumps_to(self, t: TaulerSE, recorder: Recorder) -> None:
        for start, end in self.jumps:
            if start < end:
                recorder.call(t.afegir_escala, start, end)
            else:
                recorder.call(t.afegir_serp, end, start)


def jumps_of(t: TaulerSE) -> dict[int, int]:
    """The dictionary of snakes and ladders, read through the board's public interface."""
    return {i: end for i in range(1, t.ncaselles + 1) if (end := t[i])}


_COURSE = {3: 17, 20: 33, 28: 42, 40: 46, 47: 61, 25: 11, 32: 16, 48: 34, 58: 45}
COURSE = Board(64, 8, tuple(_COURSE.items()))

# Its jumps are short, so that over a lesson's laps luck counts for less than right answers.
_CIRCUIT = {5: 11, 14: 20, 22: 28, 37: 43, 46: 52, 53: 59, 18: 13, 35: 29, 44: 38, 62: 54}
CIRCUIT = Board(64, 8, tuple(_CIRCUIT.items()))

# Small enough for a game of a minute or two on a pupil's own code.
RACE = Board(30, 6, ())
SHORT = Board(30, 6, ((3, 11), (8, 20), (15, 23), (17, 4), (21, 10), (26, 13)))

# From Althoen, King and Schilling, "How long is a game of snakes and ladders?" (1993).
_LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
_SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}
CLASSIC = Board(100, 10, tuple((_LADDERS | _SNAKES).items()))
