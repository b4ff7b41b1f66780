"""Sees a board in plain numbers, lists and dictionaries, as an exercise's `[board]` table says."""

import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from .memory import Memory, attributes, named, written
from .observing import MOST_SIDE, MOST_SQUARES

USUAL_SQUARES = 30
MOST_TOKENS = 8
USUAL_NAMES = {"casella": "square", "ncaselles": "last", "salts": "jumps", "__salts": "jumps"}
SAME_AS = {"path": "square"}  # the last step of a path is where the token is


class Scope(NamedTuple):
    """The variables of a call, or of a module."""

    number: int
    name: str
    names: dict[str, object]


@dataclass(frozen=True)
class Sketch:
    """A board of gems if it has rows, and otherwise of snakes. Its values may be anything."""

    name: str = ""
    rows: tuple[tuple[str, ...], ...] = ()
    squares: int = 0
    jumps: tuple[tuple[int, str], ...] = ()
    tokens: tuple[tuple[str, str], ...] = ()


class PlainBoard:
    """Each role, such as "square", has the value that was last given to a variable in that role."""

    def __init__(self, table: Mapping[str, Any], printed: io.StringIO) -> None:
        self._given, self._answer = table["given"], table["answer"]
        self._named = USUAL_NAMES | self._answer
        self._has_gems, self._printed = table["picture"] == "gems", printed
        self._roles: dict[str, Any] = {}
        self._seen: dict[object, object] = {}

    def look(self, scopes: Sequence[Scope], given: object, memory: Memory) -> Sketch | None:
        found = list(self._values(scopes, given, memory))
        if self._has_gems:
            return _gems(found, scopes)
        for source, role, value in found:
            value = _snakes_value(role, value)
            if value is not None and self._seen.get(source) != value:
                self._seen[source] = self._roles[role] = value
        return self._snakes() if self._roles else None

    def _values(
        self, scopes: Sequence[Scope], given: object, memory: Memory
    ) -> Iterator[tuple[Any, str, object]]:
        """Yield each value that has a role, after its place and name. The nearest come last."""
        for number, function, names in scopes:
            called = function.removesuffix(".__init__").rpartition(".")[2]
            arguments = [it for it in names.items() if it[0] != "self"]
            if function.endswith(".py"):  # a program keeps what is typed in its first numbers
                called, arguments = "input", [it for it in arguments if type(it[1]) is int]
            for role, (name, value) in zip(self._given.get(called, ()), arguments, strict=False):
                yield (number, name), role, value
            objects = (it for it in names.values() if memory.is_pupils(it))
            for holder in (names, *map(attributes, objects)):
                for name in filter(self._named.__contains__, holder):
                    yield (number, name), self._named[name], holder[name]
            if given is not None and number == scopes[-1].number and called in self._answer:
                role = self._answer[called]
                yield (number, "return"), SAME_AS.get(role, role), given
        if SAME_AS.get(role := self._answer.get("print"), role) == "square":
            for last in re.findall(r"-?\d{1,9}", self._printed.getvalue()[-40:])[-1:]:
                yield (0, "print"), "square", int(last)

    def _snakes(self) -> Sketch:
        roles = self._roles
        squares = int(roles.get("last", USUAL_SQUARES))
        own = (("blau", "square"), ("vermell", "rival"))
        tokens = roles.get("tokens") or tuple((c, roles[it]) for c, it in own if it in roles)
        return Sketch("", (), squares, roles.get("jumps", ()), tokens)


def is_rows(value: Any) -> bool:
    return type(value) is list and {*map(type, value[:MOST_SIDE])} == {list} and any(value)


def rows_of(value: Any) -> tuple[tuple[str, ...], ...]:
    """Write the gems of a list of rows.

    >>> rows_of([[1, None], [[]]])
    (('1', 'None'), ('<list>',))
    """
    rows = (row[:MOST_SIDE] for row in value[:MOST_SIDE])
    return tuple(tuple([_short(gem) for gem in row]) for row in rows)


def tokens_of(value: Any) -> tuple[tuple[str, str], ...]:
    pairs = islice(dict.items(value), MOST_TOKENS) if issubclass(type(value), dict) else ()
    return tuple((key[:12], _short(square)) for key, square in pairs if type(key) is str)


def _gems(found: Sequence[tuple[Any, str, Any]], scopes: Sequence[Scope]) -> Sketch | None:
    """Draw the nearest list that has a role or, failing that, any list of rows."""
    for (_, name), role, value in reversed(found):
        if role == "rows" and is_rows(value):
            return Sketch(name, rows_of(value))
        if role in ("row", "column") and type(value) is list and value:
            rows = [value] if role == "row" else [[it] for it in value[:MOST_SIDE]]
            return Sketch(name, rows_of(rows))
    if gems := [value for _, role, value in found if role == "gem"]:
        return Sketch("", rows_of([gems]))
    named_rows = (it for scope in scopes[::-1] for it in scope.names.items() if is_rows(it[1]))
    return next((Sketch(name, rows_of(rows)) for name, rows in named_rows), None)


def _snakes_value(role: str, value: Any) -> object:
    """Return a value as a sketch has it, or None if it can't play that role."""
    match role:
        case "square" | "rival":
            return written(value) if type(value) is int else None
        case "last":
            return value if type(value) is int and 1 < value <= MOST_SQUARES else None
        case "tokens":
            return tokens_of(value) or None
        case "jumps" if type(value) is dict:
            pairs = islice(value.items(), MOST_SQUARES)
            return tuple((n, _short(end)) for n, end in pairs if type(n) is int and 0 < n < 1000)
    return None


def _short(value: object) -> str:
    return (written(value) or named(value))[:12]
