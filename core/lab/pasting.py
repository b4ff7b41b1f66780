"""Finds the statements in typed or pasted text."""

import ast
import re
from typing import NamedTuple

from core.game import Refused
from core.lab.grammar import BLOCK, parse

# What web pages, PDFs and phones' keyboards put in place of what was meant.
SPACES = str.maketrans("\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}", "  ", "\u200b\ufeff")
TYPOGRAPHY = str.maketrans("‘’“”−", "''\"\"-")
STRING_OR_COMMENT = re.compile(r"""('[^']*'|"[^"]*")|#.*""")
# What code has, and prose and output lack.
SIGNS_OF_CODE = (
    *(ast.Assign, ast.Delete, ast.Import, ast.ImportFrom),
    *(ast.Call, ast.Subscript, ast.Attribute),
)
# An output that starts with a letter, as a line of code does.
USUAL_OUTPUT = re.compile(r"(True|False|None|\w*(Error|Exception|StopIteration))\b")


class PastedStatement(NamedTuple):
    line: str
    typed: str  # with its indentation but no prompts, which would hide a line typed under it


def statements(text: str) -> list[PastedStatement]:
    r"""A block is one statement, so its body never runs without its `for` or `if`.

    >>> [s.line for s in statements("if x:\n    del x\nlen(m)")]
    ['if x: del x', 'len(m)']

    Where there are prompts, a line without one is prose or output, unless it is plainly code.

    >>> [s.line for s in statements(">>> len([1,\n...   2])\n2\n>>> # done\nt[3]")]
    ['len([1, 2])', '# done', 't[3]']
    """
    rows = _rows(text)
    if _has_prompts(rows):
        rows = _after_prompts(rows)
    groups: list[list[str]] = []
    for row in rows:
        if groups and _is_in_block(row, groups[-1]):
            groups[-1].append(row)
        else:
            groups.append([row])
    return [PastedStatement(_plain(" ".join(map(str.strip, g))), "\n".join(g)) for g in groups]


def doubtful_line(text: str) -> str:
    r"""Return the last line if it was passed over as output, but might be meant to run.

    >>> doubtful_line(">>> t = 1\nt"), doubtful_line(">>> 1 + 1\n2")
    ('t', '')
    """
    if not _has_prompts(rows := _rows(text)):
        return ""
    last = rows[-1].strip()
    in_doubt = last[0].isalpha() and not USUAL_OUTPUT.match(last) and not _is_code(last)
    return last if in_doubt else ""


def _rows(text: str) -> list[str]:
    return [row for row in text.translate(SPACES).splitlines() if row.strip()]


def _has_prompts(rows: list[str]) -> bool:
    return any(row.lstrip().startswith(">>>") for row in rows)


def _after_prompts(rows: list[str]) -> list[str]:
    """Each example's code. One that goes on over several rows becomes one row."""
    examples: list[list[str]] = []
    goes_on = False  # a "..." in an output, such as a traceback's, continues nothing
    for row in map(str.strip, rows):
        if row.startswith(">>>"):
            examples.append([row[3:].removeprefix(" ")])
            goes_on = True
        elif goes_on := goes_on and row.startswith("..."):
            examples[-1][-1] = _without_comment(examples[-1][-1])  # it would hide the rest
            examples[-1].append(row[3:].strip())
        elif examples and _is_code(row):
            examples.append([row])
    return [line for example in examples if (line := " ".join(example).rstrip())]


def _is_code(row: str) -> bool:
    try:
        return any(isinstance(node, SIGNS_OF_CODE) for node in ast.walk(parse(_plain(row))))
    except Refused:
        return False


def _without_comment(row: str) -> str:
    return STRING_OR_COMMENT.sub(r"\1", row).rstrip()


def _is_in_block(row: str, above: list[str]) -> bool:
    """A row that follows a colon is, even if a PDF has lost its indentation."""
    if not BLOCK.match(above[0].lstrip()):
        return False
    is_comment = row.lstrip().startswith("#")
    follows_colon = _without_comment(above[-1]).endswith(":")
    return is_comment or follows_colon or _indentation(row) > _indentation(above[0])


def _indentation(row: str) -> int:
    return len(row.expandtabs()) - len(row.expandtabs().lstrip())


def _plain(line: str) -> str:
    """In a line that has straight quotes, a curly one is part of a string."""
    return line.strip() if "'" in line or '"' in line else line.translate(TYPOGRAPHY).strip()
