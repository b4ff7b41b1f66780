"""A Python prompt, with a pupil's modules imported."""

import re
import textwrap

from .guard import Attempt
from .modules import Modules, Names
from .trials import compiled

BUDGET = 500_000  # lines: about a second


class PupilPrompt:
    def __init__(self, modules: Modules, left: Names | None = None) -> None:
        """`left` has the names that a run of the program has left."""
        self.guard = modules.guard
        self._names = modules.names() | (left or {}) | {"__name__": "__main__"}

    def run(self, text: str) -> Attempt:
        return self.guard.attempt(
            lambda: exec(compiled(without_prompts(text)), self._names), BUDGET
        )


def without_prompts(text: str) -> str:
    r"""Return only what was typed in a session that has been pasted, as from the sheet.

    >>> without_prompts(">>> for f in range(2):\n...    print(f)\n0\n1")
    'for f in range(2):\n   print(f)'
    """
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if not re.search(r"^\s*>>>", text, re.MULTILINE):
        return textwrap.dedent(text)
    return "\n".join(re.findall(r"^ *(?:>>>|\.\.\.) ?(.*)$", text, re.MULTILINE))
