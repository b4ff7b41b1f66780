"""Looks at a value or a board in the same way, whoever wrote its class."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from operator import getitem
from typing import Any, NamedTuple

Picture = dict[str, str]
"""A board, as each question about it whose answer isn't 0: `{"t[3]": "17"}`."""

UNREADABLE = "?"
MOST_SQUARES, MOST_SIDE = 100, 12  # of a board that is drawn
TO_LOOK = 30_000  # lines for reading a board


class ScriptBoard(NamedTuple):
    """The board that a script is about."""

    name: str
    squares: int = 0
    colours: tuple[str, ...] = ()
    height: int = 0
    width: int = 0
    made_by: str = ""  # the name of its class

    def square(self, number: int) -> str:
        return f"{self.name}[{number}]"

    def token(self, colour: str) -> str:
        return f"{self.name}.posicio[{colour!r}]"

    def cell(self, f: int, c: int) -> str:
        return f"{self.name}[{f}, {c}]"


def subject_in(lines: Sequence[str]) -> ScriptBoard | None:
    """Return the board that some lines are about: the latest under the first one's name.

    >>> subject_in(["p = PartidaSE(20, ['blau'])", "q = PartidaSE(9, [])", "p[3]"])
    ScriptBoard(name='p', squares=20, colours=('blau',), height=0, width=0, made_by='PartidaSE')
    """
    boards = list(filter(None, map(_created_by, lines)))
    return next((it for it in boards[::-1] if it.name == boards[0].name), None)


@cache
def _created_by(line: str) -> ScriptBoard | None:
    """Read a line that makes a board: from its squares and colours, or from its two sides."""
    if not (found := re.fullmatch(r"(\w+) = ([A-Z]\w*)\((.{,4000})\)", line)):
        return None
    try:
        arguments = ast.literal_eval(f"[{found[3]}]")
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return None
    board = partial(ScriptBoard, found[1], made_by=found[2])
    match arguments:
        case [int(height), int(width)] if 0 < height <= MOST_SIDE and 0 < width <= MOST_SIDE:
            return board(height=height, width=width)
        case [int(squares)] if 1 < squares <= MOST_SQUARES:
            return board(squares)
        case [int(squares), list(colours)] if 1 < squares <= MOST_SQUARES:
            return board(squares, tuple(map(str, colours[:8])))
    return None


def picture(subject: ScriptBoard, board: Any) -> Picture:
    """Read a board through its public interface, as far as that works."""
    answers = {}
    for question, read in _questions(subject, board):
        try:
            answers[question] = show(read())[:12]
        except Exception:
            answers[question] = UNREADABLE
    return {question: answer for question, answer in answers.items() if answer != "0"}


def show(value: object) -> str:
    """Write a value as `repr` does, but ignore a dictionary's order and a value's subclass.

    >>> from collections import OrderedDict
    >>> show(OrderedDict(verd=(1,), blau=[True]))
    "{'blau': [True], 'verd': (1,)}"
    """
    return repr(_plain(value))[:300]


def _questions(subject: ScriptBoard, board: Any) -> Iterator[tuple[str, Callable[[], object]]]:
    def square_of(colour: str) -> object:
        return board.posicio[colour]

    for colour in subject.colours:
        yield subject.token(colour), partial(square_of, colour)
    for number in range(1, subject.squares + 1):
        yield subject.square(number), partial(getitem, board, number)
    for f in range(subject.height):
        for c in range(subject.width):
            yield subject.cell(f, c), partial(getitem, board, (f, c))


def _plain(value: object) -> object:
    match value:
        case dict():
            return {key: _plain(value[key]) for key in sorted(value, key=repr)[:100]}
        case list():
            return [_plain(item) for item in value[:100]]
        case tuple():
            return tuple(_plain(item) for item in value[:100])
    return value
