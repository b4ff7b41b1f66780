"""Reads a pupil's code, and what their browser says that it did, from a request."""

from typing import TypeVar

from flask import request

from core.game import Refused
from core.marking.marks import RunnerOutput
from core.marking.runner.guard import MOST_PRINTED
from webapp.course.untrusted import LONGEST_TEXT, UNREADABLE, value_of
from webapp.web import forms

T = TypeVar("T")

LONGEST_SOURCE = 40_000  # characters


def read(name: str, cls: type[T], longest: int = LONGEST_TEXT) -> T:
    try:
        return value_of(request.form[name], cls, longest)
    except UNREADABLE as error:
        raise forms.malformed() from error


def answer(name: str = "answer") -> RunnerOutput:
    return read(name, RunnerOutput, MOST_PRINTED)


def source(name: str = "source") -> str:
    text = request.form.get(name, "").replace("\r\n", "\n")
    if len(text) > LONGEST_SOURCE:
        raise Refused(
            "A module can have up to %(most)s characters, so this one isn't saved.",
            most=LONGEST_SOURCE,
        )
    return text
