"""Cleans the names that people type, and tells equal ones apart."""

import re
import unicodedata
from collections.abc import Iterable

from core.game import Refused

LONGEST = 24
# Letters and symbols by category, but drawn as nothing.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\u034f"


def clean(typed: str, longest: int = LONGEST) -> str:
    """Without invisible characters or stray spaces.

    >>> clean("  Nu\\u0301ria \\u200b  Pol ")
    'Núria Pol'
    """
    visible = (
        char
        for char in " ".join(typed.split())
        if unicodedata.category(char) not in ("Cc", "Cf", "Cs") and char not in _BLANKS
    )
    name = unicodedata.normalize("NFC", " ".join("".join(visible).split()))
    if len(name) > longest:
        raise Refused("A name can have up to %(longest)s characters.", longest=longest)
    return name


def shortened(name: str, longest: int) -> str:
    """Cleaned and cut, for a name that comes from a file and can't be typed again."""
    return clean(name[:500], longest=2000)[:longest].strip()


def same(a: str, b: str) -> bool:
    """Whether two names would be taken for each other.

    >>> same("Núria", "NURIA"), same("Pau", "Paula")
    (True, False)
    """
    return bare(a) == bare(b)


def is_a_form_of(name: str, typed: str) -> bool:
    """Whether a name is the typed one, or what `distinct` may have made of it."""
    return bool(typed) and bool(re.fullmatch(rf"{re.escape(bare(typed))}( [0-9]+)?", bare(name)))


def distinct(name: str, taken: Iterable[str], longest: int | None = None) -> str:
    """The name, with a number after it if someone has it already. It is cut only to fit that.

    >>> distinct("pau", ["Pau", "Pau 2"])
    'pau 3'
    >>> distinct("Fractions", ["Fractions"], longest=9)
    'Fractio 2'
    """
    used = {bare(other) for other in taken}
    candidate, number = name, 1
    while bare(candidate) in used:
        number += 1
        ending = f" {number}"
        stem = name[: longest - len(ending)].rstrip() if longest else name
        candidate = stem + ending
    return candidate


def bare(name: str) -> str:
    """Without case or accents, to compare names and to sort them."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(char for char in letters if unicodedata.category(char) != "Mn")
