"""The ladders and snakes that pupils build, and where on a board they fit."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from core.snakes.boards import Board

PieceKind = Literal["ladder", "snake"]
PIECE_KINDS: tuple[PieceKind, ...] = ("ladder", "snake")


@dataclass(frozen=True)
class Piece:
    number: int  # in the order of building
    start: int  # a ladder's foot, or a snake's head
    end: int
    team: str
    builder: str  # a side

    @property
    def kind(self) -> PieceKind:
        return "ladder" if self.start < self.end else "snake"

    def acts_on(self, team: str) -> bool:
        """A ladder carries only its own team, and a snake bites only the others."""
        return (team == self.team) == (self.kind == "ladder")


class Plot(NamedTuple):
    """A square to build on, and where each kind of piece would lead from it, if it fits."""

    square: int
    ladder: int | None
    snake: int | None

    def end_of(self, kind: PieceKind) -> int | None:
        return self.ladder if kind == "ladder" else self.snake


def plots(board: Board) -> dict[int, Plot]:
    """Return the squares where nothing starts on the bare board, without the first and the last.

    A piece is a row long, and has both of its ends on the board.

    >>> from core.snakes.boards import CIRCUIT
    >>> plots(CIRCUIT)[2], plots(CIRCUIT)[9]
    (Plot(square=2, ladder=10, snake=None), Plot(square=9, ladder=17, snake=1))
    """
    row, last, jumps = board.columns, board.squares, dict(board.jumps)
    found = (
        Plot(at, at + row if at + row <= last else None, at - row if at > row else None)
        for at in range(2, last)
        if at not in jumps
    )
    return {plot.square: plot for plot in found if plot.ladder or plot.snake}
