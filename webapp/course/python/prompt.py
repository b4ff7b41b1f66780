"""What a Python prompt would show for a move."""

import re
from collections.abc import Callable
from inspect import isfunction
from typing import NamedTuple

from core.recorder import Calls
from webapp.course.python.frames import Frame
from webapp.course.python.source import source_of
from webapp.kind import Subject
from webapp.web.painter import Part

EARLIER_MOVES = 3


class Prompt(NamedTuple):
    earlier: tuple[str, ...]  # one call of each of the moves before
    groups: Calls
    queries: tuple[tuple[str, str], ...]


class Sources(NamedTuple):
    called: tuple[Part, ...]  # the methods that the latest calls ran
    others: tuple[tuple[str, Part], ...]  # by name, to reveal one at a time


def prompt_of(frame: Frame, subject: Subject) -> Prompt:
    steps = [step for step in frame.game.steps[-1 - EARLIER_MOVES : -1] if step.number]
    earlier = tuple(line for step in steps for line in _gist(step.calls[0]))
    return Prompt(earlier, frame.game.last.calls[: frame.wave + 1], subject.queries)


def sources_of(prompt: Prompt, subject: Subject) -> Sources:
    cls = type(subject.value)
    names = dict.fromkeys(_method(line) for group in prompt.groups for line in group)
    called = [getattr(cls, name) for name in names if name]
    bases = reversed(cls.__mro__)
    functions: list[Callable[..., object]] = [
        *(it for base in bases for it in vars(base).values() if isfunction(it)),
        *subject.functions,
    ]
    others = tuple((it.__qualname__, _listing(it)) for it in functions if it not in called)
    return Sources(tuple(map(_listing, called)), others)


def _gist(lines: tuple[str, ...]) -> tuple[str, ...]:
    """Return a move's first call, or its last if it begins by setting the game up again.

    >>> _gist(("p = PartidaSE(64, ['a'])", "p.posicio['a'] = 20", "p.mou_fitxa('a', 4)"))
    ("p.mou_fitxa('a', 4)",)
    """
    return lines[-1:] if lines and _method(lines[0]) == "__init__" else lines[:1]


def _listing(function: Callable[..., object]) -> Part:
    return Part("course/python/source.html", source_of(function))


def _method(line: str) -> str | None:
    """
    >>> [_method(line) for line in ("p.mou_fitxa('blau', 4)", "m[0, 1] = 2", "p.posicio['a'] = 1")]
    ['mou_fitxa', '__setitem__', None]
    """
    if call := re.match(r"\w+\.(\w+)\(", line):
        return call[1]
    if re.match(r"\w+\[", line):
        return "__setitem__"
    return "__init__" if re.match(r"\w+ = ", line) else None
