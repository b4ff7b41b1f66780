"""The Markdown of tasks, in which Python stays as it was typed and HTML stays text."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

SIGNS = re.compile(r"__+|(?<=[\w)\]])\*\*?(?=[\w(])")  # as in __init__ and 2*3*4


def _signs(state: StateInline, silent: bool) -> bool:
    """Take Python's underscores and asterisks as text, before they are taken for emphasis."""
    if not (found := SIGNS.match(state.src, state.pos, state.posMax)):
        return False
    state.pending += "" if silent else found[0]
    state.pos = found.end()
    return True


def _session(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Take the lines from a >>> to the next empty one as code, and not as three quotations."""
    if not state.src.startswith(">>> ", state.bMarks[start] + state.tShift[start]):
        return False
    if not silent:
        state.line = next((line for line in range(start, end) if state.isEmpty(line)), end)
        token = state.push("code_block", "code", 0)
        token.content = state.getLines(start, state.line, state.sCount[start], False) + "\n"
    return True


# A picture would have to come from outside.
MARKDOWN = MarkdownIt("js-default", {"html": False, "maxNesting": 20}).disable("image")
MARKDOWN.inline.ruler.before("emphasis", "signs", _signs)
MARKDOWN.block.ruler.before("blockquote", "session", _session, {"alt": ["paragraph"]})
