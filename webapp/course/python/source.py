"""Reads a method's source from its real module."""

import inspect
import textwrap
from collections.abc import Callable
from functools import cache

from webapp.web.colouring import Source, coloured


@cache
def source_of(method: Callable[..., object]) -> Source:
    return coloured(textwrap.dedent(inspect.getsource(method)))
