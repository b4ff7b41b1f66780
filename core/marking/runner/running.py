"""Runs a module as a program for someone who is watching it, and answers its questions.

A browser's Python can't wait for the keyboard. So the program ends at the first question that has
no answer yet, and is run again from its start when there is one. It takes the same course each
time, since it meets the same chance, the same clock and an empty folder.
"""

import builtins
import io
import random
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, chdir, contextmanager
from itertools import groupby
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any, NamedTuple, NoReturn

from .guard import GO_ON, Crash, Endless, replaced
from .modules import Modules, Names
from .programs import run_as

BUDGET = 2_500_000  # lines: enough to count to a million
MOST_SHOWN = 50_000  # characters between two questions
MOST_TIMES = 10_000  # readings of the clock that are the same in the next run
LONGEST_PAUSE = 120  # seconds of `time.sleep` between two questions


class SoFar(NamedTuple):
    """All that decides the course of a run, besides its code."""

    seed: int
    answers: Sequence[str | None] = ()  # None is the end of the input, as Ctrl+D is
    clock: Sequence[float] = ()  # the time, at each occasion when the program asked for it


class Stretch(NamedTuple):
    """What a program did after its last answer."""

    shown: list[str | float]  # texts, and the seconds of each pause
    waiting: bool
    fault: Crash | None
    clock: list[float]  # for the next run's `SoFar`


class Terminal(io.TextIOBase):
    """Is a program's keyboard, screen and clock. It keeps only what follows the last answer."""

    encoding = "utf-8"

    def __init__(self, so_far: SoFar) -> None:
        self.clock: list[float] = []
        self.end = ""  # why the run was cut: "waiting", "printing" or "sleeping"
        self._answers, self._times = list(so_far.answers), iter(so_far.clock)
        self._pieces: list[str | float] = []
        self._room, self._slept = MOST_SHOWN, 0.0

    @property
    def shown(self) -> list[str | float]:
        """The texts and the pauses, with those of one kind in a row put together."""
        runs: Iterable[tuple[type, Iterator[Any]]] = groupby(filter(None, self._pieces), type)
        return ["".join(run) if kind is str else sum(run) for kind, run in runs]

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._show(text[: self._room])
        self._room -= len(text)
        if self._room < 0:
            self._cut("printing")
        return len(text)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        if not self._answers:
            self._cut("waiting")
        answer = self._answers.pop(0)
        self._pieces, self._room, self._slept = [], MOST_SHOWN, 0.0
        return "" if answer is None else f"{answer}\n"

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))

    def input(self, prompt: object = "", /) -> str:
        sys.stdout.write(str(prompt))
        if not (line := sys.stdin.readline()):
            raise EOFError("EOF when reading a line")
        return line.removesuffix("\n")

    def sleep(self, seconds: float, /) -> None:
        """Note a pause, which the page then makes."""
        if not seconds >= 0:
            raise ValueError("sleep length must be non-negative")
        self._slept += seconds
        if self._slept > LONGEST_PAUSE:
            self._cut("sleeping")
        self._show(float(seconds))

    def time(self) -> float:
        now = next(self._times, None) or time.time_ns() / 1e9 + self._slept
        if len(self.clock) < MOST_TIMES:
            self.clock.append(now)
        return now

    def _show(self, piece: str | float) -> None:
        if self.end:
            self._cut(self.end)
        self._pieces.append(piece)

    def _cut(self, why: str) -> NoReturn:
        """End the run. If an `except:` swallows that, the next loop or print ends it again."""
        self.end = self.end or why
        setattr(builtins, GO_ON, lambda: self._cut(why))
        raise Endless(self.end)


def run_on(modules: Modules, so_far: SoFar) -> tuple[Stretch, Names]:
    """Run the exercise's module as `__main__`, until it ends or needs one more answer.

    Return what it did, and the names that it defined.
    """
    terminal, main = Terminal(so_far), ModuleType("__main__")

    def run() -> None:
        with at_a_terminal(terminal):
            run_as(main, modules)

    modules.install(so_far.seed)
    fault = modules.guard.attempt(run, BUDGET).fault
    if terminal.end == "waiting":
        return Stretch(terminal.shown, True, None, terminal.clock), vars(main)
    if terminal.end and not (fault and fault.kind == "Endless"):
        fault = Crash("Endless", terminal.end)
    return Stretch(terminal.shown, False, fault, terminal.clock), vars(main)


@contextmanager
def at_a_terminal(terminal: Terminal) -> Iterator[None]:
    """Have a program use a terminal, an empty folder, and no chance but that of its seed."""
    reseed = random.seed

    def seed(a: int | None = None, version: int = 2) -> None:
        reseed(random.random() if a is None else a, version)

    with ExitStack() as stack:
        stack.enter_context(chdir(stack.enter_context(TemporaryDirectory())))
        for holder, names, value in [
            (sys, "stdin stdout stderr", terminal),
            (builtins, "input", terminal.input),
            (time, "sleep", terminal.sleep),
            (time, "time monotonic perf_counter", terminal.time),
            (random, "seed", seed),
        ]:
            for name in names.split():
                stack.enter_context(replaced(holder, name, value))
        yield
