"""Keeps text that is written from right to left from disturbing the sentence around it.

Left alone, an Arabic name draws the numbers and names after it into its own direction: "علي: 12"
shows the score before the name, and a list of such names is shown backwards. Unicode has two
invisible marks that fence a piece of text off, as `<bdi>` does, in titles and attributes too.
"""

import unicodedata
from collections.abc import Iterable

OPEN, CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"
# Unicode's classes for such letters and digits, and for the controls that force that direction.
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}


def isolated(text: str) -> str:
    r"""For a page, never for a file. Text that needs no marks gets none.

    >>> isolated("Núria"), isolated("علي") == "\u2068علي\u2069"
    ('Núria', True)
    """
    if text.isascii() or _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, text)):
        return text
    return OPEN + text + CLOSE  # `+` keeps Markup as Markup


def listed(texts: Iterable[str], separator: str = ", ") -> str:
    return separator.join(map(isolated, texts))
