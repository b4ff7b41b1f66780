"""Draws a board as some object has it, however wrong that is."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from math import ceil, sqrt
from typing import NamedTuple

from core.marking.runner.observing import Picture, ScriptBoard
from core.snakes.boards import Board
from webapp.games.snakes.drawing import SIZE, Drawing, Square, draw
from webapp.games.snakes.tokens import spots
from webapp.rooms.looks import COLOURS, nth_side

OFF = 120  # how far beyond the board's edge a token goes, where a square is 100
LOOKS = {side.key: side for side in map(nth_side, range(len(COLOURS)))}


class Gems(NamedTuple):
    rows: list[list[int | str]]
    changed: set[tuple[int, int]]
    lit: Collection[tuple[int, int]] = ()
    links: Sequence[tuple[tuple[int, int], tuple[int, int]]] = ()  # swaps
    falls: Mapping[tuple[int, int], int] = {}  # how many rows each gem has dropped
    says: str = ""


class Piece(NamedTuple):
    key: str
    colour: str
    shape: str
    square: str
    x: int
    y: int
    scale: float
    marked: bool
    came_from: tuple[float, float] | None


class Snakes(NamedTuple):
    drawing: Drawing
    marks: list[tuple[Square, str]]  # with what the square answers
    tokens: list[Piece]
    frame: str = ""  # an SVG transform, which makes room for tokens that are off the board
    lit: Sequence[Square] = ()
    via: Sequence[tuple[float, float]] = ()  # where a token treads on its way
    says: str = ""

    @property
    def is_a_row(self) -> bool:
        return self.drawing.height == SIZE


def picture_of(
    subject: ScriptBoard, board: Picture, marked: Collection[str], before: Picture | None = None
) -> Gems | Snakes:
    """`marked` has the questions to point out. Tokens set off from where they were `before`."""
    if subject.squares:
        return snakes_of(subject, board, marked, before or {})
    cells = [[(f, c) for c in range(subject.width)] for f in range(subject.height)]
    return Gems(
        [[_value(board.get(subject.cell(*cell), "0")) for cell in row] for row in cells],
        {cell for row in cells for cell in row if subject.cell(*cell) in marked},
    )


def side_by_side(
    subject: ScriptBoard, boards: Sequence[Picture], before: Picture | None = None
) -> list[Gems | Snakes]:
    """Two boards at one scale, with what differs between them marked."""
    return at_one_scale([picture_of(subject, it, differences(*boards), before) for it in boards])


def at_one_scale(pictures: Sequence[Gems | Snakes]) -> list[Gems | Snakes]:
    """Make room in every picture for the tokens that are off any of the boards."""
    ys = [token.y for it in pictures if isinstance(it, Snakes) for token in it.tokens]
    return [
        it._replace(frame=_frame(it.drawing, ys)) if isinstance(it, Snakes) else it
        for it in pictures
    ]


def differences(one: Picture, other: Picture) -> list[str]:
    return [question for question in one | other if one.get(question) != other.get(question)]


def snakes_of(
    subject: ScriptBoard,
    board: Picture,
    marked: Collection[str],
    before: Picture,
    in_a_row: bool = False,
) -> Snakes:
    squares = range(1, subject.squares + 1)
    ends = {start: _value(board.get(subject.square(start), "0")) for start in squares}
    jumps = [(start, int(end)) for start, end in ends.items() if end in squares and end != start]
    winding = Board(subject.squares, ceil(sqrt(subject.squares)), tuple(jumps))
    drawing = _row(subject.squares) if in_a_row else draw(winding)
    marks = [(drawing.squares[n], str(ends[n])) for n in squares if subject.square(n) in marked]
    at = {key: _value(board.get(subject.token(key), "0")) for key in subject.colours}
    where = spots({key: int(square) for key, square in at.items() if square in squares}, drawing)
    tokens = []
    for n, (key, square) in enumerate(at.items()):
        look, question = LOOKS[key], subject.token(key)
        was = _value(before.get(question, ""))
        came_from = drawing.squares[int(was)].centre if was in squares and was != square else None
        place = where.get(key) or _off_the_board(square, n, drawing)
        piece = key, look.colour, look.shape, str(square), *place, question in marked, came_from
        tokens.append(Piece(*piece))
    return Snakes(drawing, marks, tokens)


def _row(length: int) -> Drawing:
    """Draw some squares in a line, without the margin that a game leaves for its jumps."""
    drawing = draw(Board(length, length, ()))
    squares = {n: replace(square, y=0) for n, square in drawing.squares.items()}
    return replace(drawing, height=SIZE, squares=squares)


def _off_the_board(square: int | str, nth: int, drawing: Drawing) -> tuple[int, int, float]:
    """Above the last square if it has gone too far, and otherwise under the first."""
    beyond = isinstance(square, int) and square > drawing.last
    x, y = drawing.squares[drawing.last if beyond else 1].centre
    inwards = 1 if x < drawing.width / 2 else -1
    return int(x + inwards * 110 * nth), int(y - OFF if beyond else y + OFF), 1


def _frame(drawing: Drawing, ys: list[int]) -> str:
    width, height = drawing.width, drawing.height
    top, bottom = min([0, *(y - 60 for y in ys)]), max([height, *(y + 50 for y in ys)])
    scale = min(1, max(width, height) / (bottom - top))
    x, y = width * (1 - scale) / 2, (height - (top + bottom) * scale) / 2
    return f"translate({x:.0f} {y:.0f}) scale({scale:.3f})"


def _value(answer: str) -> int | str:
    return int(answer) if re.fullmatch(r"-?[0-9]{1,9}", answer) else answer[:12]
