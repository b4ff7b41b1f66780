"""Reads a method's source from its real module, and tells its words apart for colouring."""

import inspect
import textwrap
from collections.abc import Callable
from functools import cache

Source = tuple[tuple[str, str], ...]
"""Pieces of text, each after the name of its style."""


@cache
def source_of(method: Callable[..., object]) -> Source:
    return coloured(textwrap.dedent(inspect.getsource(method)))


def coloured(source: str) -> Source:
    from pygments.lexers.python import PythonLexer  # slow to import, and only a teacher needs it
    from pygments.token import Comment, Keyword, Name, Number, Operator, String

    styles = {
        Keyword: "keyword",
        Operator.Word: "keyword",
        String: "text",
        Number: "number",
        Name.Builtin: "builtin",
        Name.Function: "builtin",
        Comment: "comment",
    }
    return tuple(
        (next((styles[family] for family in token.split() if family in styles), ""), text)
        for token, text in PythonLexer(stripnl=False).get_tokens(source)
    )
