"""Rounds figures as at school, where a half goes up. Python's `round` takes it to the even side."""

from math import floor


def rounded(number: float, digits: int = 0) -> float:
    """Round a number that is not negative.

    >>> rounded(6.25, 1), round(6.25, 1)
    (6.3, 6.2)
    """
    scale: int = 10**digits
    scaled = round(number * scale, 9)  # in binary, 0.145 * 100 falls just short of 14.5
    return floor(scaled + 0.5) / scale


def percent(share: float) -> int:
    """Return a share as a whole percentage.

    >>> percent(5 / 8)
    63
    """
    return int(rounded(100 * share))
