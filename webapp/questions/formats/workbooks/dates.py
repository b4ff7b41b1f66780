"""Shows a spreadsheet's count of days as the date or the time that its format code asks for."""

import locale
import re
from datetime import datetime, timedelta

from webapp.web import language

_PART = re.compile(r"y+|m+|d+|h+|s+|am/pm|\[(h+|m+|s+)\]", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}


def is_part(token: str) -> bool:
    return bool(_PART.fullmatch(token))


def shown(days: float, tokens: list[str], literals: list[str], from_1904: bool) -> str:
    """Each token is a part of the date, or else its literal. Empty if there is no such date."""
    if not 0 <= days < 2_900_000:
        return ""
    decimals = tokens.count("0")  # of a second
    elapsed = timedelta(seconds=round(days * 86400, decimals))
    # Excel counts a 29 February in 1900.
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 31 if days < 60 else 30)
    moment, parts = start + elapsed, [token.lower() for token in tokens if is_part(token)]
    texts = (_part(at, parts, moment, elapsed, _language(tokens)) for at in range(len(parts)))
    fraction = iter(f"{moment.microsecond:06}")
    return "".join(
        next(texts) if is_part(token) else next(fraction, "0") if token == "0" else literal
        for token, literal in zip(tokens, literals, strict=True)
    ).strip()


def _part(at: int, parts: list[str], moment: datetime, elapsed: timedelta, tongue: str) -> str:
    part, size = parts[at], len(parts[at])
    after_hours = at > 0 and "h" in parts[at - 1]
    before_seconds = "s" in "".join(parts[at + 1 : at + 2])
    match part[0]:
        case "[":
            return f"{int(elapsed.total_seconds()) // _SECONDS[part[1]]:0{size - 2}}"
        case "a":
            return "AM" if moment.hour < 12 else "PM"
        case "y":
            return str(moment.year)[-2 if size < 3 else 0 :]
        case "m" | "d" if size > 2:
            return _name(part, moment, tongue)
        case "m":
            number = moment.minute if after_hours or before_seconds else moment.month
        case "h":
            number = (moment.hour % 12 or 12) if "am/pm" in parts else moment.hour
        case letter:
            number = moment.day if letter == "d" else moment.second
    return f"{number:0{min(size, 2)}}"


def _name(part: str, moment: datetime, tongue: str) -> str:
    from babel.dates import format_date  # slow to import, and few packs need it

    return format_date(moment, ("L" if part[0] == "m" else "E") * min(len(part), 5), tongue)


def _language(tokens: list[str]) -> str:
    """A code may name one, by Windows' number for it.

    >>> _language(["[$-403]", "mmmm"])
    'ca'
    """
    from babel.localedata import exists

    named = re.search(r"\[\$-([0-9a-f]+)\]", "".join(tokens), re.IGNORECASE)
    name = locale.windows_locale.get(int(named[1][-4:], 16), "") if named else ""
    tongue = name.partition("_")[0]
    return tongue if tongue and exists(tongue) else language.current.get()
