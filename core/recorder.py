"""Writes down the calls that a move makes on a course's object, as lines of Python."""

from collections.abc import Callable
from typing import Any

Calls = tuple[tuple[str, ...], ...]
"""A move's lines, in groups: one for the move itself, then one for each wave of a cascade."""


class Recorder:
    """Makes each call for real, and keeps the line that would repeat it.

    >>> from core.match3 import Match3
    >>> recorder = Recorder("m")
    >>> m = recorder.create(Match3, 4, 5)
    >>> recorder.assign(m, (0, 0), 5)
    >>> recorder.call(m.intercanvia, (0, 0), (1, 4))
    >>> recorder.calls()
    (('m = Match3(4, 5)', 'm[0, 0] = 5', 'm.intercanvia((0, 0), (1, 4))'),)
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._groups: list[list[str]] = [[]]

    def about(self, name: str) -> "Recorder":
        """A recorder for a second object, whose lines go among this one's."""
        other = Recorder(name)
        other._groups = self._groups
        return other

    def create(self, cls: type, *args: object) -> Any:
        self._groups[-1].append(f"{self._name} = {cls.__name__}({_listed(args)})")
        return cls(*args)

    def call(self, method: Callable[..., None], *args: object) -> None:
        method(*args)
        self._groups[-1].append(f"{self._name}.{method.__name__}({_listed(args)})")

    def assign(self, subject: Any, key: object, value: int, attribute: str = "") -> None:
        """`subject[key] = value`, or `subject.attribute[key] = value`."""
        (getattr(subject, attribute) if attribute else subject)[key] = value
        target = f"{self._name}.{attribute}" if attribute else self._name
        self._groups[-1].append(f"{target}[{repr(key).strip('()')}] = {value}")

    def remove(self, subject: Any, key: object, attribute: str) -> None:
        """`del subject.attribute[key]`."""
        del getattr(subject, attribute)[key]
        self._groups[-1].append(f"del {self._name}.{attribute}[{key!r}]")

    def next_group(self) -> None:
        self._groups.append([])

    def calls(self) -> Calls:
        return tuple(map(tuple, self._groups))


def _listed(args: tuple[object, ...]) -> str:
    return ", ".join(map(repr, args))
