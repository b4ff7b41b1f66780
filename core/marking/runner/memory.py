"""Describes a pupil's values, and says which of them are one and the same object.

It runs none of the pupil's code: no `__repr__`, property or `__getitem__`, and no generator.
"""

import re
from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import count, islice
from types import FunctionType, GeneratorType, MemberDescriptorType
from typing import Any, NamedTuple

Value = str | int
"""A simple value as Python writes it, or else the number of an object."""

Slots = tuple[tuple[str, Value], ...]
"""Values, each after its name, index or key."""

LONGEST_TEXT = 80  # characters
MOST_ITEMS = 150  # of one object: a board of 12 by 12 fits
MOST_VALUES, MOST_OBJECTS = 500, 40  # at one moment
COLLECTIONS: dict[Any, str] = {
    list: "list",
    tuple: "list",
    deque: "list",
    set: "set",
    frozenset: "set",
    dict: "dict",
}
WRITE_THEMSELVES = {bool, type(None), float, complex, range}


class Thing(NamedTuple):
    """An object that holds other values."""

    number: int
    kind: str  # "list", "set", "dict" or "object"
    type: str
    slots: Slots
    more: int  # how many are left out


class Memory:
    """Describes one moment after another. An object keeps its number while it stays in sight."""

    def __init__(self, modules: Collection[str]) -> None:
        self.things: dict[int, Thing] = {}
        self._modules = {*modules, "__main__"}
        self._numbers: dict[int, int] = {}  # by `id`, so that no object is kept alive
        self._earlier: dict[int, int] = {}
        self._unused = count()
        self._waiting: deque[tuple[int, object]] = deque()

    def begin(self) -> None:
        self._earlier, self._numbers, self.things = self._numbers, {}, {}

    def value(self, value: object) -> Value:
        if (text := written(value)) is not None:
            return text
        if id(value) not in self._numbers:
            holds_others = base_of(value) or self.is_pupils(value)
            if not holds_others or len(self._numbers) >= MOST_OBJECTS:
                return named(value)
            self._numbers[id(value)] = self._earlier.get(id(value)) or 1 + next(self._unused)
            self._waiting.append((self._numbers[id(value)], value))
        return self._numbers[id(value)]

    def finish(self) -> None:
        """Describe the objects that the values so far lead to, the nearest first."""
        room = MOST_VALUES
        while self._waiting:
            number, value = self._waiting.popleft()
            self.things[number] = self._thing(number, value, min(room, MOST_ITEMS))
            room -= len(self.things[number].slots)

    def reached_from(self, value: object) -> list[Thing]:
        numbers = [self._numbers[id(value)]] if id(value) in self._numbers else []
        for number in numbers:
            for _, held in self.things[number].slots:
                if type(held) is int and held not in numbers:
                    numbers.append(held)
        return [self.things[number] for number in numbers]

    def is_pupils(self, value: object) -> bool:
        return type(value).__module__ in self._modules

    def _thing(self, number: int, value: object, most: int) -> Thing:
        if type(value) is list and len(value) <= most and {*map(type, value)} == {int}:
            return _numbers(number, *value)
        base = base_of(value)
        own = attributes(value) if self.is_pupils(value) else {}
        items = [*islice(_items(value, base), most), *own.items()][:most]
        slots = tuple([(label, self.value(item)) for label, item in items])
        more = (base.__len__(value) if base else 0) + len(own) - len(slots)
        kind = "object" if own or not base else COLLECTIONS[base]
        return Thing(number, kind, type(value).__name__, slots, more)


@lru_cache(MOST_OBJECTS)
def _numbers(number: int, *items: int) -> Thing:
    """Describe a list of numbers. A board is mostly these, and few of them change at a step."""
    slots = tuple((str(index), str(written(it))) for index, it in enumerate(items))
    return Thing(number, "list", "list", slots, 0)


def written(value: Any, depth: int = 2) -> str | None:
    """Write a value that can't change, or return None if it is another kind of thing.

    >>> written((1, "a")), written(10**400), written([1])
    ("(1, 'a')", '…', None)
    """
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < 3 * LONGEST_TEXT else "…"
    if kind is str or kind is bytes:
        return repr(value[:LONGEST_TEXT]) + ("…" if len(value) > LONGEST_TEXT else "")
    if kind in WRITE_THEMSELVES:
        with suppress(ValueError):  # a range may be too long to write
            return repr(value)[:LONGEST_TEXT]
    if kind is tuple and depth and len(value) <= 4:
        items: list[Any] = [written(item, depth - 1) for item in value]
        if None not in items:
            return f"({', '.join(items)}{',' if len(items) == 1 else ''})"
    return None


def named(value: Any) -> str:
    """Say what something is, without looking inside it.

    >>> named(named), named(iter([]))
    ('<function named>', '<list_iterator>')
    """
    kind = type(value)
    has_a_name = kind in (FunctionType, GeneratorType, type)
    return f"<{kind.__name__} {value.__name__}>" if has_a_name else f"<{kind.__name__}>"


def base_of(value: object) -> Any:
    """Return the built-in collection that a value is a kind of, if any."""
    for cls in type(value).__mro__:
        if cls in COLLECTIONS:
            return cls
    return None


def stored_in(value: object) -> dict[str, object]:
    """Return an object's own attributes, by the names that Python keeps them under."""
    found: dict[str, object] = {}
    with suppress(AttributeError):
        found |= object.__getattribute__(value, "__dict__")
    for cls in type(value).__mro__[:-1]:
        for name, slot in vars(cls).items() if "__slots__" in vars(cls) else ():
            if type(slot) is MemberDescriptorType:
                with suppress(AttributeError):  # it has no value yet
                    found[name] = slot.__get__(value)
    return found


def stored_in_the_class(value: object) -> Iterator[tuple[type, str, object]]:
    """Yield the lists, sets and dictionaries that all the objects of a class share."""
    for cls in type(value).__mro__[:-1]:
        for name, shared in vars(cls).items():
            if type(shared) in (list, set, dict) and not name.endswith("_"):
                yield cls, name, shared


def attributes(value: object) -> dict[str, object]:
    """Return an object's attributes, by the names that the pupil wrote."""
    own = stored_in(value)
    found = {_as_written(str(name)): it for name, it in own.items()}
    for cls, name, shared in stored_in_the_class(value):
        if name not in own and not name.startswith("_field"):  # a named tuple's
            found[f"{cls.__name__}.{_as_written(name)}"] = shared
    return found


def _as_written(name: str) -> str:
    """
    >>> _as_written("_TaulerSE__salts")
    '__salts'
    """
    return re.sub(r"^_[^\W_]\w*?(?=__[^\W_])", "", name) if "__" in name else name


def _items(value: Any, base: Any) -> Iterable[tuple[str, object]]:
    if base is dict:
        return ((written(key) or named(key), it) for key, it in base.items(value))
    if base in (set, frozenset):
        return (("", it) for it in base.__iter__(value))
    return zip(map(str, count()), base.__iter__(value), strict=False) if base else ()
