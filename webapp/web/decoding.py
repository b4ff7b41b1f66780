"""Turns the bytes of a user's file into text."""

import sys
from collections.abc import Sequence

import chardet

# Not Mac Roman or MS-DOS: with those to choose from, some short Windows-1252 texts are misread.
OF_TEXT = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def encoding_of(content: bytes, among: Sequence[str] = OF_TEXT) -> str | None:
    """Return the encoding that fits best, or None if the bytes aren't text."""
    return chardet.detect(
        content,
        include_encodings=among,
        max_bytes=sys.maxsize,  # the first accent may be in the last line
        no_match_encoding=among[-1],
        compat_names=False,
    )["encoding"]


def text_of(content: bytes) -> str | None:
    """Return a file's text, or None if it isn't text in an encoding that we read.

    >>> text_of("Lió".encode("cp1252")), text_of("Lió".encode("utf-16")), text_of(b"%PDF-1.7")
    ('Lió', 'Lió', None)
    """
    encoding = encoding_of(content)
    try:
        return content.decode(encoding) if encoding else None
    except UnicodeDecodeError:
        return None
