"""What a Python prompt would show for a move."""

import re
from dataclasses import dataclass

from core.lab import Lab
from webapp.course.python.frames import Frame
from webapp.games import kind_of

EARLIER_MOVES = 3


@dataclass(frozen=True)
class Prompt:
    earlier: list[str]  # the first call of each of the moves before
    groups: tuple[tuple[str, ...], ...]
    queries: list[tuple[str, str]]  # each with what the real object answers
    methods: list[object]  # that the latest calls ran


def prompt_of(frame: Frame) -> Prompt:
    game, kind = frame.game, kind_of(frame.game.setup)
    name, subject = kind.subject(game.state)
    lab = Lab()
    lab.names[name] = subject
    earlier = [step for step in game.steps[-1 - EARLIER_MOVES : -1] if step.number]
    groups = game.last.calls[: frame.wave + 1]
    called = dict.fromkeys(filter(None, (_method(line) for group in groups for line in group)))
    return Prompt(
        earlier=[line for step in earlier for line in step.calls[0][:1]],
        groups=groups,
        queries=[(line, lab.run(line).output) for line in kind.queries(game)],
        methods=[getattr(type(subject), method) for method in called],
    )


def _method(line: str) -> str | None:
    """
    >>> [_method(line) for line in ("p.mou_fitxa('blau', 4)", "m[0, 1] = 2", "p.posicio['a'] = 1")]
    ['mou_fitxa', '__setitem__', None]
    """
    if call := re.match(r"\w\.(\w+)\(", line):
        return call[1]
    return "__setitem__" if line[1] == "[" else "__init__" if line[1:4] == " = " else None
