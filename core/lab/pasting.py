"""Finds the statements in typed or pasted text."""

from typing import NamedTuple

from core.lab.grammar import BLOCK

# What web pages, PDFs and phones' keyboards put in place of what was meant.
SPACES = str.maketrans("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", "  ", "\u200b\ufeff")
TYPOGRAPHY = str.maketrans("‘’“”−", "''\"\"-")


class PastedStatement(NamedTuple):
    line: str
    typed: str  # with its indentation but no prompts, which would hide a line typed under it


def statements(text: str) -> list[PastedStatement]:
    r"""A block is one statement, so its body never runs without its `for` or `if`.

    >>> [s.line for s in statements("if x:\n    del x\nlen(m)")]
    ['if x: del x', 'len(m)']

    Where there are prompts, a line without one is a doctest's prose or output.

    >>> [s.line for s in statements(">>> len([1,\n...   2])\n2\n>>> # done")]
    ['len([1, 2])', '# done']
    """
    rows = [row for row in text.translate(SPACES).splitlines() if row.strip()]
    if any(row.lstrip().startswith(">>>") for row in rows):
        rows = _after_prompts(rows)
    groups: list[list[str]] = []
    for row in rows:
        if groups and _is_in_block(row, groups[-1]):
            groups[-1].append(row)
        else:
            groups.append([row])
    return [PastedStatement(_plain(" ".join(map(str.strip, g))), "\n".join(g)) for g in groups]


def _after_prompts(rows: list[str]) -> list[str]:
    """Each example's code. One that goes on over several rows becomes one row."""
    examples: list[str] = []
    goes_on = False  # a "..." in an output, such as a traceback's, continues nothing
    for row in map(str.strip, rows):
        if row.startswith(">>>"):
            examples.append(row[3:].removeprefix(" "))
            goes_on = True
        elif goes_on := goes_on and row.startswith("..."):
            examples[-1] += " " + row[3:].strip()
    return [example.rstrip() for example in examples if example.strip()]


def _is_in_block(row: str, above: list[str]) -> bool:
    """A row that follows a colon is, even if a PDF has lost its indentation."""
    if not BLOCK.match(above[0].lstrip()):
        return False
    is_comment = row.lstrip().startswith("#")
    follows_colon = above[-1].partition("#")[0].rstrip().endswith(":")
    return is_comment or follows_colon or _indentation(row) > _indentation(above[0])


def _indentation(row: str) -> int:
    return len(row.expandtabs()) - len(row.expandtabs().lstrip())


def _plain(line: str) -> str:
    """In a line that has straight quotes, a curly one is part of a string."""
    return line.strip() if "'" in line or '"' in line else line.translate(TYPOGRAPHY).strip()
