"""Reads the JSON that comes back from a pupil's code. It is a user's text, like any other."""

import json
from typing import TypeVar

from webapp.store.codec import codec

T = TypeVar("T")

LONGEST_TEXT = 400
UNREADABLE = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)


def value_of(text: str, cls: type[T], longest: int = LONGEST_TEXT) -> T:
    """With every text in it cut short. It raises one of `UNREADABLE` if it isn't a `cls`."""
    return codec.build(_clipped(json.loads(text), longest), cls)


def _clipped(value: object, longest: int) -> object:
    match value:
        case str():  # half a surrogate pair can't be written to a page
            return value[:longest].encode(errors="replace").decode()
        case list():
            return [_clipped(item, longest) for item in value]
        case dict():
            return {_clipped(key, longest): _clipped(item, longest) for key, item in value.items()}
    return value
