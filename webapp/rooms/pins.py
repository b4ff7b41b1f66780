"""Makes and reads the PINs by which pupils prove who they are."""

import re
import secrets
import unicodedata

from core.game import Refused


def new() -> str:
    """Make a PIN. It never starts with 0, which a spreadsheet would drop."""
    return str(1000 + secrets.randbelow(9000))


def read(typed: str) -> str:
    """
    >>> read(" 48 21 "), read("４８２１")
    ('4821', '4821')
    """
    pin = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", typed[:40]))
    if not re.fullmatch(r"[0-9]{4}", pin):
        raise Refused("A PIN has four digits.")
    return pin
