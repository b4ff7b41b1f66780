"""Writes CSV that Excel and LibreOffice open as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from webapp.web import language

# After a separator too: a spreadsheet that expects another separator splits cells there.
_FORMULA = re.compile(r"""(^|[,;\t\r\n])(?=['"\s]*[=+\-@＝＋－＠])""")


def as_text(cell: str) -> str:
    """
    >>> as_text("=1+1"), as_text("Pau;@x"), as_text("Anna-Maria")
    ("'=1+1", "Pau;'@x", 'Anna-Maria')
    """
    return _FORMULA.sub(r"\1'", cell)


def to_csv(rows: Iterable[Sequence[str | int]]) -> bytes:
    """With a byte-order mark, which tells Excel that it is UTF-8."""
    text = io.StringIO()
    # Where decimals take a comma, Excel expects semicolons.
    separator = "," if language.current.get() == "en" else ";"
    csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")
