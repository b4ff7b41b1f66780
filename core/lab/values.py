"""Weighs and prints a lab's values, and keeps track of its iterators."""

from collections.abc import Iterator

from core.game import Refused
from core.lab import limits
from core.match3 import Match3
from core.taulers import TaulerSE


class Cursor:
    """An iterator that remembers what it gave, to show it, and to take it back.

    >>> it = Cursor(iter("ab"))
    >>> next(it)
    'a'
    >>> it.position = 0
    >>> list(it), it.finished
    (['a', 'b'], True)
    """

    def __init__(self, source: Iterator[object]) -> None:
        self.source = source
        self.position = 0
        self.finished = False
        self._items: list[object] = []

    @property
    def given(self) -> list[object]:
        return self._items[: self.position]

    def __iter__(self) -> "Cursor":
        return self

    def __next__(self) -> object:
        if self.position == len(self._items):
            try:
                self._items.append(next(self.source))
            except StopIteration:
                self.finished = True
                raise
        self.position += 1
        return self._items[self.position - 1]

    def __repr__(self) -> str:
        kind = type(self.source).__name__
        return "<generator object iter_serps>" if kind == "generator" else f"<{kind} object>"


def show(value: object) -> str:
    """Like `repr`, but the same on every run: no memory addresses.

    >>> show([(Match3(1, 1),), {"blau": 1}])
    "[(<match3.Match3 object>,), {'blau': 1}]"
    """
    match value:
        case TaulerSE() | Match3():
            cls = type(value)
            return f"<{cls.__module__.removeprefix('core.')}.{cls.__name__} object>"
        case list():
            return f"[{', '.join(map(show, value))}]"
        case tuple():
            return f"({', '.join(map(show, value))}{',' * (len(value) == 1)})"
        case dict():
            return "{" + ", ".join(f"{show(k)}: {show(v)}" for k, v in value.items()) + "}"
    return repr(value)


def weigh(value: object, allowance: int, depth: int = 0) -> int:
    """What is left of `allowance` once `value` is paid for: a unit an item, and more for text.

    An item counts each time that it appears, since printing or comparing visits it each time.

    >>> weigh([1, (2, 3)], 100)
    95
    """
    allowance -= 1
    if allowance < 0 or depth > limits.DEPTH:
        raise Refused("That value is too large or too deeply nested for the lab.")
    match value:
        case int() if abs(value) > limits.NUMBER:
            raise Refused("The lab's numbers go up to %(most)s.", most=limits.NUMBER)
        case str() if len(value) > limits.TEXT or not value.isprintable():
            raise Refused(
                "A string in the lab has up to %(most)s printable characters.", most=limits.TEXT
            )
        case str():
            allowance -= len(value) // 4
        case list() | tuple() | dict():
            for item in [*value, *value.values()] if isinstance(value, dict) else value:
                allowance = weigh(item, allowance, depth + 1)
    return allowance
