"""Where snakes and ladders look good on a board: spread out, steep, and never crossing."""

from itertools import pairwise
from math import ceil

from core.chance import Chance
from core.snakes.boards import Board

SQUARES_PER_JUMP = 6
SHORTEST = 3  # squares from one end to the other
TRIES = 12  # before giving up on a stretch of the board, or on a second line

Line = tuple[int, int]  # its lower square, and its higher one


def lines(blank: Board, chance: Chance) -> list[Line]:
    """Places for snakes or ladders, from the bottom up. The first and last squares stay clear."""
    # On a tiny board, one long line may leave no room for a second.
    for _ in range(TRIES):
        if len(found := _scatter(blank, chance)) > 1:
            break
    return found


def _scatter(blank: Board, chance: Chance) -> list[Line]:
    inner = range(2, blank.squares)
    square_at = {blank.place(square): square for square in inner}
    count = max(2, round(blank.squares / SQUARES_PER_JUMP))
    stretches = [
        inner[len(inner) * i // count : len(inner) * (i + 1) // count] for i in range(count)
    ]
    taken = _footprint(blank, 1, 1) | _footprint(blank, blank.squares, blank.squares)
    found: list[Line] = []
    # A stretch with no room is made up for anywhere else.
    for stretch in chance.shuffled(stretches) + [inner] * count:
        for _ in range(TRIES if len(found) < count else 0):
            one = chance.choice(stretch)
            other = square_at.get(_other_end(blank, one, chance))
            if other is None or abs(other - one) < SHORTEST:
                continue
            if taken.isdisjoint(footprint := _footprint(blank, one, other)):
                taken |= footprint
                found.append((min(one, other), max(one, other)))
                break
    return sorted(found)


def _other_end(blank: Board, square: int, chance: Chance) -> tuple[int, int]:
    """A row and a column a few squares away, perhaps off the board."""
    row, column = blank.place(square)
    way = chance.choice((-1, 1))
    if blank.squares <= blank.columns + 1:  # there is only one row to use
        return row, column + way * (SHORTEST - 1 + chance.roll(3))
    rows = ceil(blank.squares / blank.columns)
    tallest = min(5, 2 + rows // 4, rows - 1)
    rise = chance.roll(tallest)
    if rows > 4:  # tall ones fit less often, so they get a second chance
        rise = max(rise, chance.roll(tallest))
    lean = min(3, rise + 1, blank.columns - 1)
    return row + way * rise, column + chance.choice(range(-lean, lean + 1))


def _footprint(blank: Board, one: int, other: int) -> set[tuple[float, float]]:
    """The cells under a line, and the points between them, where two diagonals would cross."""
    (row, column), (end_row, end_column) = blank.place(one), blank.place(other)
    rise, lean = end_row - row, end_column - column
    steps = max(abs(rise), abs(lean), 1)
    points = [(row + rise * i / steps, column + lean * i / steps) for i in range(steps + 1)]
    footprint: set[tuple[float, float]] = set()
    for nudge in (-0.01, 0.01):  # a line along the edge between two cells covers both
        cells = [(round(y + nudge), round(x + nudge)) for y, x in points]
        footprint.update(cells, (((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in pairwise(cells)))
    return footprint
