"""Looks at a value or a board in the same way, whoever wrote its class."""

import ast
from collections.abc import Callable, Iterator
from functools import cache, partial
from operator import getitem
from typing import Any, NamedTuple

Picture = dict[str, str]
"""A board, as each question about it whose answer isn't 0: `{"t[3]": "17"}`."""

UNREADABLE = "?"


class ScriptBoard(NamedTuple):
    """The board that a script is about."""

    name: str
    squares: int = 0
    colours: tuple[str, ...] = ()
    height: int = 0
    width: int = 0

    def square(self, number: int) -> str:
        return f"{self.name}[{number}]"

    def token(self, colour: str) -> str:
        return f"{self.name}.posicio[{colour!r}]"

    def cell(self, f: int, c: int) -> str:
        return f"{self.name}[{f}, {c}]"


@cache
def subject_of(creation: str) -> ScriptBoard:
    """
    >>> subject_of("p = PartidaSE(20, ['blau'])")
    ScriptBoard(name='p', squares=20, colours=('blau',), height=0, width=0)
    """
    name, _, call = creation.partition(" = ")
    first, *rest = ast.literal_eval(f"[{call.partition('(')[2][:-1]}]")
    if call.startswith("Match3"):
        return ScriptBoard(name, height=first, width=rest[0])
    return ScriptBoard(name, first, tuple(rest[0]) if rest else ())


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


def privacy(board: object) -> str:
    """Say whether a board's lists and dictionaries are private."""
    names = _collections(board)
    if not names:
        return "nothing"
    return "private" if all(name.startswith("_") for name in names) else "public"


def are_apart(one: object, other: object) -> bool:
    """Say whether two boards keep their data in lists and dictionaries of their own."""
    own, others = _collections(one), _collections(other)
    return bool(own) and not any(own[name] is others.get(name) for name in own)


def has_rows(board: object, height: int, width: int) -> bool:
    """Say whether an empty board keeps a list with a list of zeros for each row."""
    return [[0] * width] * height in _collections(board).values()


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


def _collections(board: object) -> dict[str, object]:
    """Find the attributes and slots with data that can change: no property, and no constant."""
    cls = type(board)
    names = (name for name in dir(board) if not (name.endswith("__") or name.isupper()))
    stored = (name for name in names if not isinstance(getattr(cls, name, None), property))
    found = {name: getattr(board, name, None) for name in stored}
    return {name: it for name, it in found.items() if isinstance(it, dict | list | set)}
