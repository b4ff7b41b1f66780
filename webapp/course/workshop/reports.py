"""Reads a pupil's code, and what their browser says that it did, from a request."""

from typing import TypeVar

from flask import request

from core.game import Refused
from webapp.course.untrusted import UNREADABLE, value_of
from webapp.web import forms

T = TypeVar("T")

LONGEST_SOURCE = 40_000  # characters


def read(name: str, cls: type[T]) -> T:
    try:
        return value_of(request.form[name], cls)
    except UNREADABLE as error:
        raise forms.malformed() from error


def source() -> str:
    text = request.form.get("source", "").replace("\r\n", "\n")
    if len(text) > LONGEST_SOURCE:
        raise Refused(
            "A module can have up to %(most)s characters, so this one isn't saved.",
            most=LONGEST_SOURCE,
        )
    return text
