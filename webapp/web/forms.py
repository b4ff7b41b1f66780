"""Reads a form's fields into values, and refuses what doesn't fit."""

import re
from collections.abc import Collection, Mapping
from typing import TypeVar

from core.game import Refused

Form = Mapping[str, str]
Choice = TypeVar("Choice", bound=str)


def malformed() -> Refused:
    return Refused("That wasn't understood, so nothing has changed. Please try again.")


def number(form: Form, name: str, low: int, high: int, default: int | None = None) -> int:
    """
    >>> number({"moves": " 20 "}, "moves", 5, 200), number({}, "moves", 5, 200, default=30)
    (20, 30)
    """
    text = form.get(name, "").strip()
    if not text:
        if default is None:
            raise malformed()
        return default
    if not re.fullmatch(r"[0-9]{1,12}", text) or not low <= int(text) <= high:
        raise Refused(
            "“%(text)s” should be a whole number from %(low)s to %(high)s.",
            text=text[:20],
            low=low,
            high=high,
        )
    return int(text)


def choice(
    form: Form, name: str, choices: Collection[Choice], default: Choice | None = None
) -> Choice:
    text = form.get(name, default)
    for option in choices:
        if option == text:
            return option
    raise malformed()


def switch(form: Form, name: str, default: bool = False) -> bool:
    """A checkbox is followed by a hidden "off", which counts only when the box sends nothing."""
    return choice(form, name, ("on", "off"), "on" if default else "off") == "on"


def remembered(form: Form) -> dict[str, str]:
    """The choices in a form that are worth showing again: no names, and nothing oversized."""
    passing = ("csrf_token", "view", "game", "turn", "python", "selected", "ending", "back")
    kept = [name for name in form if name not in passing and not re.search(r"-\d$", name)]
    return {name: form[name][:80] for name in kept[:40] if len(name) <= 20}
