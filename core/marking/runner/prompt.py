"""A Python prompt, with a pupil's modules imported."""

import ast
import re
import textwrap
from functools import partial

from .guard import TYPED, Attempt, attempt
from .modules import Modules

BUDGET = 500_000  # lines: about a second


class PupilPrompt:
    def __init__(self, modules: Modules) -> None:
        self._names = modules.fresh(trials=True)

    def run(self, text: str) -> Attempt:
        return attempt(partial(self._run, without_prompts(text)), BUDGET)

    def _run(self, source: str) -> None:
        for statement in ast.parse(source, TYPED).body:
            exec(compile(ast.Interactive([statement]), TYPED, "single"), self._names)


def without_prompts(text: str) -> str:
    r"""Return only what was typed in a session that has been pasted, as from the sheet.

    >>> without_prompts(">>> for f in range(2):\n...    print(f)\n0\n1")
    'for f in range(2):\n   print(f)'
    """
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if not re.search(r"^\s*>>>", text, re.MULTILINE):
        return textwrap.dedent(text)
    return "\n".join(re.findall(r"^ *(?:>>>|\.\.\.) ?(.*)$", text, re.MULTILINE))
