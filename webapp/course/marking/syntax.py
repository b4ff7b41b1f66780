"""Finds the lines that keep a text from being Python. The text is parsed, and never run."""

import ast
import warnings
from collections.abc import Callable

MOST_MENDED = 50  # lines, since the text is parsed again for each


def error_in(text: str) -> SyntaxError | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(text)
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError):
        return SyntaxError()
    return None


def mended(text: str, mend: Callable[[str], str]) -> str:
    r"""Pass each line that Python stops at through `mend`, until that is of no more help.

    So a line is never touched where it is right, such as inside a string.

    >>> mended("a = (7\n% 2)\n%who", lambda line: line.replace("%", "#"))
    'a = (7\n% 2)\n#who'
    """
    lines = text.split("\n")
    for _ in range(MOST_MENDED):
        error = error_in("\n".join(lines))
        if not (error and error.lineno and error.lineno <= len(lines)):
            break
        line = lines[error.lineno - 1]
        lines[error.lineno - 1] = mend(line)
        if lines[error.lineno - 1] == line:
            break
    return "\n".join(lines)
