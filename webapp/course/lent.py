"""The one solution that the sheet hands out, for the exercises that stand on it."""

from functools import cache
from inspect import getsource

from core.marking import handout


@cache
def lent_source() -> str:
    return getsource(handout)
