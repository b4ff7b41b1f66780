"""Finds the statements in typed or pasted text."""

from typing import NamedTuple

# What web pages, PDFs and phones' keyboards put in place of what was meant.
SPACES = str.maketrans("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", "  ", "\u200b\ufeff")
TYPOGRAPHY = str.maketrans("‘’“”−", "''\"\"-")


class Statement(NamedTuple):
    line: str
    typed: str  # as it came, with its prompts


def statements(text: str) -> list[Statement]:
    r"""Where there are prompts, a line without one is a doctest's prose or output.

    >>> [s.line for s in statements(">>> len([1,\n...   2])\n2\n>>> # done")]
    ['len([1, 2])', '# done']
    """
    rows = [row for row in text.translate(SPACES).splitlines() if row.strip()]
    if not any(row.lstrip().startswith(">>>") for row in rows):
        return [Statement(_plain(row), row) for row in rows]
    groups: list[list[str]] = []
    goes_on = False  # a "..." in an output, such as a traceback's, continues nothing
    for row in map(str.strip, rows):
        if row.startswith(">>>"):
            groups.append([row])
            goes_on = True
        elif goes_on := goes_on and row.startswith("..."):
            groups[-1].append(row)
    found = [
        Statement(_plain(" ".join(row[3:].strip() for row in group)), "\n".join(group))
        for group in groups
    ]
    return [statement for statement in found if statement.line]


def _plain(line: str) -> str:
    """In a line that has straight quotes, a curly one is part of a string."""
    return line.strip() if "'" in line or '"' in line else line.translate(TYPOGRAPHY).strip()
