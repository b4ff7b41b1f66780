"""Writes dates in the visitor's language, by the clock of the computer that runs the server."""

from datetime import datetime

from babel.dates import format_date, format_datetime

from webapp.web import language


def day(when: float) -> str:
    return format_date(datetime.fromtimestamp(when), "d MMM y", locale=language.current.get())


def moment(when: float) -> str:
    return format_datetime(
        datetime.fromtimestamp(when), "d MMM y, HH:mm", locale=language.current.get()
    )


def for_a_sheet(when: float) -> str:
    """As every spreadsheet reads it, whatever its language."""
    return f"{datetime.fromtimestamp(when):%Y-%m-%d %H:%M}"
