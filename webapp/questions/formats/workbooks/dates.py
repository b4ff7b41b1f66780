"""Shows a spreadsheet's count of days as the date or the time that its format code asks for."""

import locale
import re
from datetime import datetime, timedelta

from babel import localedata
from babel.dates import format_datetime

from webapp.web import language

_PART = re.compile(r"y+|m+|d+|h+|s+|am/pm|\[(h+|m+|s+)\]", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def is_part(token: str) -> bool:
    return bool(_PART.fullmatch(token))


def shown(days: float, tokens: list[str], literals: list[str], from_1904: bool) -> str:
    """Each token is a part of the date, or else its literal. Empty if there is no such date."""
    if not 0 <= days < 2_900_000:
        return ""
    elapsed = timedelta(seconds=round(days * 86400, tokens.count("0")))
    # Excel counts a 29 February in 1900.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    parts = [token.lower() for token in tokens if is_part(token)]
    pattern = "|".join(_field(at, parts, elapsed) for at in range(len(parts)))
    texts = iter(format_datetime(start + elapsed, pattern, locale=_language(tokens)).split("|"))
    fraction = iter(f"{elapsed.microseconds:06}")
    return "".join(
        next(texts) if is_part(token) else next(fraction, "0") if token == "0" else literal
        for token, literal in zip(tokens, literals, strict=True)
    ).strip()


def _field(at: int, parts: list[str], elapsed: timedelta) -> str:
    """Return Babel's pattern for one part of Excel's, where `m` is a month or a minute."""
    part, size = parts[at], len(parts[at])
    in_a_time = (at > 0 and "h" in parts[at - 1]) or "s" in "".join(parts[at + 1 : at + 2])
    match part[0]:
        case "[":  # a length of time, which may pass 24 hours
            return f"{int(elapsed.total_seconds()) // _SECONDS[part[1]]:0{size - 2}}"
        case "y":
            return "yy" if size < 3 else "y"
        case "m" if size > 2 or not in_a_time:
            return "L" * min(size, 5)
        case "d" if size > 2:
            return "E" * min(size, 4)
        case "h" if "am/pm" not in parts:
            return "H" * min(size, 2)
    return "a" if part == "am/pm" else part[:2]


def _language(tokens: list[str]) -> str:
    """A code may name one, by Windows' number for it.

    >>> _language(["[$-403]", "mmmm"])
    'ca'
    """
    named = re.search(r"\[\$-([0-9a-f]+)\]", "".join(tokens), re.IGNORECASE)
    name = locale.windows_locale.get(int(named[1][-4:], 16), "") if named else ""
    tongue = name.partition("_")[0]
    return tongue if tongue and localedata.exists(tongue) else language.current.get()
