"""Reads the JSON that comes back from a pupil's code. It is a user's text, like any other."""

import json
from typing import TypeVar

from webapp.store.codec import codec

T = TypeVar("T")

LONGEST_TEXT = 400
UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)


def value_of(text: str, cls: type[T]) -> T:
    """With every text in it cut short. It raises one of `UNREADABLE` if it isn't a `cls`."""
    return codec.build(_clipped(json.loads(text)), cls)


def _clipped(value: object) -> object:
    match value:
        case str():  # half a surrogate pair can't be written to a page
            return value[:LONGEST_TEXT].encode(errors="replace").decode()
        case list():
            return [_clipped(item) for item in value]
        case dict():
            return {_clipped(key): _clipped(item) for key, item in value.items()}
    return value
