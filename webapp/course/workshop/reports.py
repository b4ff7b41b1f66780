"""Reads what a browser says that a pupil's code did. It is a user's text, like any other."""

import json
from typing import TypeVar

from flask import request

from core.game import Refused
from webapp.store.codec import codec
from webapp.web import forms

T = TypeVar("T")

LONGEST_TEXT = 400
LONGEST_SOURCE = 40_000  # characters


def read(name: str, cls: type[T]) -> T:
    """A field of JSON, with every text in it cut short."""
    try:
        return codec.build(_clipped(json.loads(request.form[name])), cls)
    except (
        ValueError,
        TypeError,
        KeyError,
        AttributeError,
        OverflowError,
        RecursionError,
    ) as error:
        raise forms.malformed() from error


def source() -> str:
    text = request.form.get("source", "").replace("\r\n", "\n")
    if len(text) > LONGEST_SOURCE:
        raise Refused(
            "A module can have up to %(most)s characters, so this one isn't saved.",
            most=LONGEST_SOURCE,
        )
    return text


def _clipped(value: object) -> object:
    match value:
        case str():  # half a surrogate pair can't be written to a page
            return value[:LONGEST_TEXT].encode(errors="replace").decode()
        case list():
            return [_clipped(item) for item in value]
        case dict():
            return {_clipped(key): _clipped(item) for key, item in value.items()}
    return value
