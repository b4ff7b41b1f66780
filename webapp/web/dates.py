"""Writes dates in the visitor's language, by the clock of the computer that runs the server."""

from datetime import datetime

from babel.dates import format_date

from webapp.web import language


def day(when: float) -> str:
    return format_date(datetime.fromtimestamp(when), "d MMM y", locale=language.current.get())


def moment(when: float) -> str:
    return f"{day(when)}, {datetime.fromtimestamp(when):%H:%M}"


def for_a_sheet(when: float) -> str:
    """As every spreadsheet reads it, whatever its language."""
    return f"{datetime.fromtimestamp(when):%Y-%m-%d %H:%M}"
