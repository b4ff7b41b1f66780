"""The geometry of a board: its squares, snakes and ladders, in SVG units."""

from dataclasses import dataclass
from functools import lru_cache
from math import atan2, ceil, degrees, hypot, pi, sin

from core.snakes.boards import Board

SIZE = 100  # of a square
MARGIN = 160  # on both sides of a board that is a single row or column
MOST_BENDS, MOST_RUNGS = 20, 90  # or a jump along 400 squares would weigh down the page
Point = tuple[float, float]


@dataclass(frozen=True)
class Square:
    number: int
    x: int  # of its top left corner
    y: int
    tint: int

    @property
    def centre(self) -> Point:
        """A little low and to the right, clear of the number."""
        return self.x + 54, self.y + 58


@dataclass(frozen=True)
class Ladder:
    start: int
    end: int
    spine: str  # an SVG path: the way that a token travels
    rails: str
    rungs: str


@dataclass(frozen=True)
class Snake:
    start: int
    end: int
    spine: str
    spots: str
    body: str
    head: str  # an SVG transform


@dataclass(frozen=True)
class Drawing:
    width: int
    height: int
    squares: dict[int, Square]
    last: int
    ladders: tuple[Ladder, ...]
    snakes: tuple[Snake, ...]


@lru_cache(maxsize=32)
def draw(board: Board, start: int = 1) -> Drawing:
    """The squares wind from the bottom left. Square 0, if used, is below the first.

    A draft's jumps that leave the board, or go nowhere, are left out.

    >>> squares = draw(Board(9, 3, ())).squares
    >>> [(squares[n].x, squares[n].y) for n in (1, 3, 4, 9)]
    [(0, 200), (200, 200), (200, 100), (200, 0)]
    """
    rows, columns = ceil(board.squares / board.columns), min(board.columns, board.squares)
    # On a single row or column the jumps would hide each other, so they arch over a margin.
    left, top = MARGIN * (columns == 1), MARGIN * (rows == 1)
    squares = {0: Square(0, left, top + rows * SIZE, 0)} if start == 0 else {}
    for n in range(1, board.squares + 1):
        row, column = board.place(n)
        tint = (row if columns == 1 else 2 * row + column) % 4
        squares[n] = Square(n, left + column * SIZE, top + (rows - 1 - row) * SIZE, tint)
    on_board = range(1, board.squares + 1)
    ends = [(squares[a], squares[b]) for a, b in board.jumps if a in on_board and b in on_board]
    arched = bool(left or top)
    return Drawing(
        width=columns * SIZE + 2 * left,
        height=max(rows * SIZE + 2 * top, (rows + (start == 0)) * SIZE),
        squares=squares,
        last=board.squares,
        ladders=tuple(_ladder(a, b, arched) for a, b in ends if a.number < b.number),
        snakes=tuple(_snake(a, b, arched) for a, b in ends if a.number > b.number),
    )


def _ladder(foot: Square, top: Square, arched: bool) -> Ladder:
    a, b = foot.centre, top.centre

    def at(t: float, aside: float) -> Point:
        here, ahead = (_along(a, b, u, arched * _arch(a, b, u)) for u in (t, t + 0.001))
        return _along(here, ahead, 0, aside)

    fractions = [i / 24 for i in range(25)] if arched else [0, 1]
    spine, *rails = (_path([at(t, aside) for t in fractions]) for aside in (0, -16, 16))
    count = min(max(3, round(_distance(a, b) / 30)), MOST_RUNGS)
    heights = [(i + 0.5) / count for i in range(count)]
    rungs = [_path([at(t, -16), at(t, 16)]) for t in heights]
    return Ladder(foot.number, top.number, spine, "".join(rails), "".join(rungs))


def _snake(head: Square, tail: Square, arched: bool) -> Snake:
    a, b = head.centre, tail.centre
    bends = min(max(2, round(_distance(a, b) / 95)), MOST_BENDS)
    sway = min(12 if arched else 24, _distance(a, b) / 9) * (1 if head.number % 2 else -1)
    fractions = [i / (10 * bends) for i in range(10 * bends + 1)]
    spine = [
        _along(a, b, t, sway * sin(t * bends * pi) + arched * _arch(a, b, t)) for t in fractions
    ]
    left, right = [], []
    for t, here, ahead in zip(fractions, spine, spine[1:], strict=False):
        girth = 15 * min(0.8 + t, 1, 2.4 * (1 - t)) + 1
        left.append(_along(here, ahead, 0, girth))
        right.append(_along(here, ahead, 0, -girth))
    facing = degrees(atan2(a[1] - spine[2][1], a[0] - spine[2][0]))
    return Snake(
        head.number,
        tail.number,
        spine=_path(spine),
        spots=_path(spine[: len(spine) * 4 // 5]),
        body=_path([*left, b, *reversed(right)]) + "Z",
        head=f"translate({a[0]:.0f} {a[1]:.0f}) rotate({facing:.0f})",
    )


def _arch(a: Point, b: Point, fraction: float) -> float:
    """How far aside an arch is. Snakes and ladders run opposite ways, so each has its side."""
    return -min(MARGIN, 40 + _distance(a, b) / 8) * 4 * fraction * (1 - fraction)


def _along(a: Point, b: Point, fraction: float, aside: float) -> Point:
    """The point that is a fraction of the way from `a` to `b`, and `aside` units off that line."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    off = aside / hypot(dx, dy)
    return a[0] + dx * fraction - dy * off, a[1] + dy * fraction + dx * off


def _distance(a: Point, b: Point) -> float:
    return hypot(b[0] - a[0], b[1] - a[1])


def _path(points: list[Point]) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in points)
