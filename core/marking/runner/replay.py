"""Makes a game's calls again on a pupil's object, until it differs from the referee's."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from types import CodeType
from typing import NamedTuple

from . import observing
from .guard import TYPED, Attempt
from .modules import Modules, Names
from .observing import UNREADABLE, Picture
from .trials import Outcome, outcome_of


class Call(NamedTuple):
    line: str
    asks: bool  # whether its value counts, rather than the board that it leaves
    expected: int  # as a fingerprint, since a cascade has a board for each of its many calls


def fingerprint(result: str | Picture) -> int:
    return zlib.crc32(ascii(result).encode())


class Replay:
    def __init__(self, modules: Modules) -> None:
        self._modules = modules
        # Only classes and functions, so that a stray `len = 3` does no harm.
        self._names = {name: it for name, it in modules.names().items() if callable(it)}
        self._made: list[str] = []

    def play(self, calls: Sequence[Call]) -> Outcome | None:
        """Go on with more calls. The first that differs is given, counting from the start."""
        for line, asks, expected in calls:
            self._made.append(line)
            done = self._attempt(line)
            value = self._modules.guard.attempt(partial(observing.show, done.value)).value or ""
            picture, fault = self._look(), done.fault
            if fault or fingerprint(value if asks else picture) != expected:
                unread = [question for question in picture if picture[question] == UNREADABLE]
                if unread and not fault:
                    fault = self._attempt(unread[0]).fault
                return replace(
                    outcome_of(done, [done.value] if asks else [], self._modules.work.module),
                    at=len(self._made) - 1,
                    value="" if done.fault else value,
                    printed=done.printed[:300],
                    fault=fault,
                    picture=picture,
                )
        return None

    def _attempt(self, line: str) -> Attempt:
        return self._modules.guard.attempt(partial(run, line, self._names))

    def _look(self) -> Picture:
        if not (subject := observing.subject_in(self._made[:1])):
            return {}
        board = self._names.get(subject.name)
        return self._modules.guard.attempt(partial(observing.picture, subject, board)).value or {}


def run(line: str, names: Names) -> object:
    return eval(_compiled(line), names)


@cache
def _compiled(line: str) -> CodeType:
    try:
        return compile(line, TYPED, "eval")
    except SyntaxError:  # an assignment, whose value is None
        return compile(line, TYPED, "exec")
