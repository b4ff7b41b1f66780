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
    *(ast.Call, ast.Subscript, ast.Attribute, ast.Compare),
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
    examples, typed = _examples_and_typed(text)
    groups: list[list[str]] = []
    for row in _after_prompts(examples) + typed:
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
    examples, typed = _examples_and_typed(text)
    if typed or not examples:
        return ""
    last = examples[-1].strip()
    in_doubt = last[0].isalpha() or _has(last, (ast.Name, ast.BinOp))
    return last if in_doubt and not USUAL_OUTPUT.match(last) else ""


def _examples_and_typed(text: str) -> tuple[list[str], list[str]]:
    """Split the rows at the first one that has code and is below every prompt."""
    rows = [row for row in text.translate(SPACES).splitlines() if row.strip()]
    prompts = [n for n, row in enumerate(rows) if row.lstrip().startswith(">>>")]
    if not prompts:
        return [], rows
    for n in range(prompts[-1] + 1, len(rows)):
        if _has(rows[n], SIGNS_OF_CODE) or (BLOCK.match(rows[n]) and _ends_in_colon(rows[n])):
            return rows[:n], rows[n:]
    return rows, []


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
        elif examples and _has(row, SIGNS_OF_CODE):
            examples.append([row])
    return [line for example in examples if (line := " ".join(example).rstrip())]


def _has(row: str, pieces: tuple[type[ast.AST], ...]) -> bool:
    """Whether the lab can read a row, and finds any of those pieces in it."""
    try:
        return any(isinstance(node, pieces) for node in ast.walk(parse(_plain(row))))
    except Refused:
        return False


def _without_comment(row: str) -> str:
    return STRING_OR_COMMENT.sub(r"\1", row).rstrip()


def _ends_in_colon(row: str) -> bool:
    return _without_comment(row).endswith(":")


def _is_in_block(row: str, above: list[str]) -> bool:
    """A row that follows a colon is, even if a PDF has lost its indentation."""
    if not BLOCK.match(above[0].lstrip()):
        return False
    is_comment = row.lstrip().startswith("#")
    return is_comment or _ends_in_colon(above[-1]) or _indentation(row) > _indentation(above[0])


def _indentation(row: str) -> int:
    return len(row.expandtabs()) - len(row.expandtabs().lstrip())


def _plain(line: str) -> str:
    """In a line that has straight quotes, a curly one is part of a string."""
    return line.strip() if "'" in line or '"' in line else line.translate(TYPOGRAPHY).strip()
