"""Translates messages into the language of whoever is being answered.

Messages are written in English, and `translations/` has a catalogue for each other language.
The language is a context variable, so live updates and the terminal need no request.
"""

import locale
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from core.game import Refused
from core.rounding import rounded
from webapp.web.direction import isolated
from webapp.web.folders import PACKAGE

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
    """Leave the invisible direction marks out of messages, for a file or the terminal."""
    token = _for_a_page.set(False)
    try:
        yield
    finally:
        _for_a_page.reset(token)


@contextmanager
def in_the_terminal() -> Iterator[None]:
    """Write messages for the terminal, in the language of whoever started the program."""
    with speaking(of_terminal()), unfenced():
        yield


def gettext(message: str) -> str:
    # A catalogue keeps its header as the translation of the empty message.
    return _translations(current.get()).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations(current.get()).ngettext(singular, plural, count)


def _(message: str, **values: object) -> str:
    """
    >>> with speaking("ca"):
    ...     _("Play again")
    'Torna a jugar'
    """
    return gettext(message) % fenced(values)


def fenced(values: dict[str, object]) -> dict[str, object]:
    """Put direction marks around a message's values, since a user may write right to left."""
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
    text = f"{rounded(number, digits):,.{digits}f}" if number < 1e12 else f"{number:.1e}"
    return text if current.get() == "en" else text.translate(str.maketrans(",.", ".,"))


def explain(refusal: Refused) -> str:
    return _(refusal.message, **refusal.values)


def of_terminal() -> str:
    """Return the language of whoever started the program."""
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    name = next(filter(None, names), None) or locale.getlocale()[0] or ""
    # Windows says "Spanish_Spain" and "Catalan_Spain".
    return {"ca": "ca", "es": "es", "sp": "es"}.get(name[:2].lower(), "en")


def catalogue_path(language: str) -> Path:
    return PACKAGE / "translations" / language / "LC_MESSAGES" / "messages.po"


@cache
def _translations(language: str) -> NullTranslations:
    """Compile a language's catalogue in memory, so that there is no `.mo` file to go stale."""
    if language == "en":
        return NullTranslations()
    compiled = BytesIO()
    with catalogue_path(language).open("rb") as file:
        write_mo(compiled, read_po(file))
    compiled.seek(0)
    return GNUTranslations(compiled)
