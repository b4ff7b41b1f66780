"""Turns a lab's names into what its page draws, with what the last line changed."""

from collections.abc import Mapping
from itertools import count
from math import ceil, sqrt
from typing import Any, NamedTuple

from core.game import Refused
from core.lab import limits
from core.lab.values import Cursor, show, weigh
from core.match3 import Match3
from core.partides import PartidaSE
from core.snakes.boards import Board, jumps_of
from core.taulers import TaulerSE
from webapp.games.snakes.drawing import Drawing, draw
from webapp.games.snakes.tokens import Token, spots
from webapp.model import Side
from webapp.rooms import looks

DRAWN = 3  # boards; the others are listed by name
BRIEF = 200  # characters of a listed value
GAME_SIDES = {side.key: side for side in map(looks.nth_side, range(limits.COLOURS))}

State = dict[Any, int]
"""A board's entries. A jump's key is a square, a token's a colour, and a gem's a position."""


class ObjectPicture(NamedTuple):
    names: list[str]  # more than one, when they are the same object
    subject: TaulerSE | Match3
    changed: set[object]
    rows: list[list[int]] | None = None
    drawing: Drawing | None = None
    jumps: State | None = None
    tokens: dict[str, Token] | None = None

    @property
    def class_name(self) -> str:
        return type(self.subject).__name__


class Listed(NamedTuple):
    name: str
    value: str
    given: str | None = None  # by an iterator, so far
    finished: bool = False


class Objects(NamedTuple):
    pictures: list[ObjectPicture]
    listed: list[Listed]


def states(names: Mapping[str, object]) -> dict[str, State]:
    return {name: _state(v) for name, v in names.items() if isinstance(v, TaulerSE | Match3)}


def of(names: Mapping[str, object], before: Mapping[str, State]) -> Objects:
    """Draw the first few boards among a lab's names, and list the other values."""
    boards: dict[TaulerSE | Match3, list[str]] = {}
    listed = []
    for name, value in names.items():
        if isinstance(value, TaulerSE | Match3) and (value in boards or len(boards) < DRAWN):
            boards.setdefault(value, []).append(name)
        elif isinstance(value, Cursor):
            listed.append(Listed(name, show(value), _brief(value.given), value.finished))
        else:
            listed.append(Listed(name, _brief(value)))
    pictures = [_picture(sorted(its), board, before.get(its[0])) for board, its in boards.items()]
    return Objects(pictures, listed)


def _state(board: TaulerSE | Match3) -> State:
    if isinstance(board, Match3):
        return {(f, c): board[f, c] for f in range(board.alçada) for c in range(board.amplada)}
    state: State = jumps_of(board)
    if isinstance(board, PartidaSE):
        state.update(board.posicio)
    return state


def _picture(names: list[str], board: TaulerSE | Match3, before: State | None) -> ObjectPicture:
    now = _state(board)
    changed = set() if before is None else {key for key in now if now[key] != before.get(key, 0)}
    if isinstance(board, Match3):
        rows = [[int(now[f, c]) for c in range(board.amplada)] for f in range(board.alçada)]
        return ObjectPicture(names, board, changed, rows=rows)
    jumps = jumps_of(board)
    drawing = draw(Board(board.ncaselles, ceil(sqrt(board.ncaselles)), tuple(jumps.items())))
    tokens = _tokens(board.posicio, drawing) if isinstance(board, PartidaSE) else None
    return ObjectPicture(names, board, changed, drawing=drawing, jumps=jumps, tokens=tokens)


def _tokens(posicio: Mapping[str, int], drawing: Drawing) -> dict[str, Token]:
    """Return a token for each colour that is on the board."""
    sides = _sides(posicio)
    on_board = {colour: square for colour, square in posicio.items() if square in drawing.squares}
    where = spots(on_board, drawing)
    return {
        key: Token(key, sides[key].colour, sides[key].shape, square, *where[key])
        for key, square in on_board.items()
    }


def _sides(posicio: Mapping[str, int]) -> dict[str, Side]:
    """Give each colour its look: the game's own, or a free one for any other word."""
    free = (side for side in map(looks.nth_side, count()) if side.key not in posicio)
    return {colour: GAME_SIDES.get(colour) or next(free) for colour in posicio}


def _brief(value: object) -> str:
    try:
        weigh(value, limits.WEIGHT // 5)  # a dictionary inside it may have grown since
    except Refused:
        return "…"
    text = show(value)
    return text if len(text) <= BRIEF else text[:BRIEF] + "…"
