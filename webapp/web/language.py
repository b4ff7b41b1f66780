"""Translates messages into the language of whoever is being answered.

Messages are written in English, and `translations/<language>/*.po` holds the rest. The
language is a context variable, so live updates and the terminal need no request.
"""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import TYPE_CHECKING

from core.game import Refused
from webapp.web.direction import isolated
from webapp.web.folders import PACKAGE

if TYPE_CHECKING:
    from babel.messages import Message

LANGUAGES = {"ca": "Català", "es": "Español", "en": "English"}

current: ContextVar[str] = ContextVar("language", default="en")
_for_a_page: ContextVar[bool] = ContextVar("for a page", default=True)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = current.set(language)
    try:
        yield
    finally:
        current.reset(token)


@contextmanager
def unfenced() -> Iterator[None]:
    """For a file or the terminal, which get no invisible marks."""
    token = _for_a_page.set(False)
    try:
        yield
    finally:
        _for_a_page.reset(token)


@contextmanager
def in_the_terminal() -> Iterator[None]:
    """In the language of whoever started the program."""
    with speaking(of_terminal()), unfenced():
        yield


def gettext(message: str) -> str:
    return _catalogue(current.get()).get(message, (message,))[0]


def ngettext(singular: str, plural: str, count: int) -> str:
    # All three languages use the singular for 1 alone.
    return _catalogue(current.get()).get(singular, (singular, plural))[count != 1]


def _(message: str, **values: object) -> str:
    """
    >>> with speaking("ca"):
    ...     _("Play again")
    'Torna a jugar'
    """
    return gettext(message) % fenced(values)


def fenced(values: dict[str, object]) -> dict[str, object]:
    """What goes into a message may be a user's text, and written from right to left."""
    if not _for_a_page.get():
        return values
    return {key: isolated(it) if isinstance(it, str) else it for key, it in values.items()}


def N_(message: str) -> str:
    """Marks a message to be translated later, when it is shown."""
    return message


def decimal(number: float, digits: int) -> str:
    """
    >>> with speaking("ca"):
    ...     decimal(12345.678, 1), decimal(2.5e20, 1)
    ('12.345,7', '2,5e+20')
    """
    text = f"{number:,.{digits}f}" if number < 1e12 else f"{number:.1e}"
    return text if current.get() == "en" else text.translate(str.maketrans(",.", ".,"))


def explain(refusal: Refused) -> str:
    return _(refusal.message, **refusal.values)


def of_terminal() -> str:
    """The language of whoever started the program."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    # Windows says "Spanish_Spain" and "Catalan_Spain".
    return {"ca": "ca", "es": "es", "sp": "es"}.get(name[:2].lower(), "en")


def messages(language: str) -> Iterator["Message"]:
    for path in sorted((PACKAGE / "translations" / language).glob("*.po")):
        from babel.messages.pofile import read_po  # slow to import, and English needs none

        with path.open("rb") as file:
            yield from (message for message in read_po(file) if message.id)


@cache
def _catalogue(language: str) -> dict[str, tuple[str, ...]]:
    return {_forms(m.id)[0]: _forms(m.string or m.id) for m in messages(language)}


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)
