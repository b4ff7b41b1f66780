"""Turns a notebook's cell into plain Python. What only IPython understands becomes a comment."""

import re
import textwrap

from webapp.course.marking.syntax import mended

CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*+[ \t]*%%(\w+).*")
OF_PYTHON = {"time", "timeit", "capture", "prun", "writefile", "file", "python", "python3"}
TIMED = re.compile(r"( *|\t*)([\w, ]+= *)?%time +(.+)")  # which runs its statement
SPECIAL = re.compile(
    r"""[%!?].*                       # a magic, a shell's line, or help
      | [\w.*\[\]()'"]+ \s* \?\?? \s* (\#.*)?   # help
      | [\w,.\ ]+ = \s* [%!].*        # what a magic or a shell gave
      | (pip3?|conda|cd|ls|cat|run|load|mkdir|matplotlib) \s+ [^\s=(].*   # a magic without its %
    """,
    re.VERBOSE,
)
CONTINUED = re.compile(r"^[ \t]*[%!](?:.*\\\n)++", re.MULTILINE)


def plain(cell: str) -> str:
    r"""
    >>> print(plain("%%time\nif True:\n    !ls\n%time x = 7 % 2\nx?"))
    # %%time
    if True:
        pass  # !ls
    x = 7 % 2
    # x?
    """
    if magic := CELL_MAGIC.match(cell):
        if magic[1] not in OF_PYTHON:
            return ""
        cell = cell[: magic.start(1) - 2] + "# %%" + cell[magic.start(1) :]
    cell = CONTINUED.sub(lambda lines: lines[0].replace("\\\n", " "), cell)
    return mended(textwrap.dedent(cell), _plain_line)


def _plain_line(line: str) -> str:
    if timed := TIMED.fullmatch(line):
        return "".join(timed.groups(""))
    if not SPECIAL.fullmatch(line.strip()):
        return line
    margin = line.removesuffix(line.lstrip())
    return f"{margin}pass  # {line.strip()}" if margin else f"# {line}"
