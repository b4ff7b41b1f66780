"""Reads the JSON that comes back from a pupil's code. It is a user's text, like any other."""

import json
from collections.abc import Iterator
from itertools import count
from typing import TypeVar

from webapp.store.codec import codec

T = TypeVar("T")

LARGEST_ANSWER = 2 * 2**20  # bytes, of all the replies to one job
LONGEST_TEXT = 400
MOST_VALUES = 20_000  # several times those in a run of the largest exercise that can be saved
UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)


def value_of(text: str, cls: type[T], longest: int = LONGEST_TEXT) -> T:
    """Read a `cls` with every text in it cut short, or else raise one of `UNREADABLE`."""
    return codec.build(_clipped(json.loads(text), longest, count()), cls)


def _clipped(value: object, longest: int, seen: Iterator[int]) -> object:
    if next(seen) > MOST_VALUES:
        raise ValueError("too many values")
    match value:
        case str():
            return _cut(value, longest)
        case list():
            return [_clipped(item, longest, seen) for item in value]
        case dict():
            return {_cut(key, longest): _clipped(it, longest, seen) for key, it in value.items()}
    return value


def _cut(text: str, longest: int) -> str:
    """Cut a text short, and replace any half of a surrogate pair, which no page can hold."""
    return text[:longest].encode(errors="replace").decode()
