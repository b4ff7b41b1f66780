"""Makes a game's calls again on a pupil's object, until it differs from the referee's."""

import zlib
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from .guard import attempt
from .modules import Modules
from .observing import UNREADABLE, Picture
from .trials import Outcome, look, run


class Call(NamedTuple):
    line: str
    asks: bool  # whether its value counts, rather than the board that it leaves
    expected: int  # as a fingerprint, since a cascade has a board for each of its many calls


def fingerprint(result: str | Picture) -> int:
    return zlib.crc32(ascii(result).encode())


class Replay:
    def __init__(self, modules: Modules) -> None:
        self._names = modules.fresh()
        self._made: list[str] = []

    def play(self, calls: Sequence[Call]) -> Outcome | None:
        """Go on with more calls. The first that differs is given, counting from the start."""
        for line, asks, expected in calls:
            self._made.append(line)
            value, printed, fault, ran = attempt(partial(run, line, self._names))
            picture = look(self._made[0], self._names)
            if fault or fingerprint(value if asks else picture) != expected:
                unread = [question for question in picture if picture[question] == UNREADABLE]
                if unread and not fault:
                    fault = attempt(partial(run, unread[0], self._names)).fault
                at = len(self._made) - 1
                return Outcome(at, value or "", printed[:300], fault, picture, ran)
        return None
