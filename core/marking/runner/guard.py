"""Runs a little of a pupil's code, and survives whatever it does."""

import builtins
import io
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache
from types import FrameType
from typing import Any, NamedTuple

TYPED = "<prompt>"  # the file name of a line that is in no module
GO_ON = "__go_on__"  # a built-in, which `modules.py` has every `while` call
# Python's own code is what calls a special method or a <lambda>, and that takes a browser's stack.
INDIRECT = "__", ">"  # the ends of their names
DEEPEST = 150  # of those, one inside another
LONGEST_SLEEP = 30  # seconds in all. Sleeping takes no time here, so this is only counted
MOST_PRINTED = 20_000  # characters
BEAT = 20_000  # lines and calls between two signs of life


class Endless(BaseException):
    """Not an `Exception`, so that `except Exception` doesn't swallow it."""


@dataclass(frozen=True)
class Crash:
    """An exception, and the last line of the pupil's own that led to it."""

    kind: str
    message: str = ""
    module: str = ""
    line: int = 0


class Return(NamedTuple):
    module: str
    line: int
    value: object


class Attempt(NamedTuple):
    value: Any
    printed: str
    fault: Crash | None
    raised: str  # the fault as the last line of its traceback, unless it was only stopped
    ran: tuple[tuple[str, str], ...]  # each module and function that was called
    returned: Return | None  # by the last of the pupil's functions to end


class Clipped(io.StringIO):
    """Keeps only the beginning of what is printed, which may never end."""

    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)

    def close(self) -> None:
        """Stay open, since the next example prints here too."""

    def take_from(self, start: int) -> str:
        """Remove what has been printed since a position, and return it."""
        text = self.getvalue()[start:]
        self.truncate(self.seek(start))
        return text


class Meter:
    """Counts the lines that a pupil's code runs, and stops it when they are too many."""

    def __init__(self, budget: int, beat: Callable[[], object]) -> None:
        self.ran: dict[tuple[str, str], None] = {}
        self.returned: Return | None = None
        self._left, self._beat = budget, beat
        self._calls = self._depth = 0
        self._slept = 0.0

    def on_call(self, frame: FrameType, event: str, argument: object) -> Any:
        self._calls += 1
        if self._calls % BEAT == 0:
            self._beat()
        code = frame.f_code
        if not module_in(code.co_filename) and code.co_filename != TYPED:
            return None  # the standard library's lines are free
        self.ran[module_in(code.co_filename), code.co_name] = None
        self._depth += code.co_name.endswith(INDIRECT)
        if self._depth > DEEPEST:
            raise RecursionError("maximum recursion depth exceeded")
        return self._on_line

    def go_on(self) -> None:
        """Stop a loop again, if its `except:` has swallowed the first stop."""
        if self._left < 0:
            raise Endless

    def sleep(self, seconds: float) -> None:
        self._slept += seconds
        if self._slept > LONGEST_SLEEP:
            self._left = -1
        self.go_on()

    def _on_line(self, frame: FrameType, event: str, argument: object) -> Any:
        if event == "return":
            self._depth -= frame.f_code.co_name.endswith(INDIRECT)
            if module := module_in(frame.f_code.co_filename):
                self.returned = Return(module, frame.f_lineno, argument)
        self._left -= 1
        if self._left % BEAT == 0:
            self._beat()
        if self._left < 0:
            raise Endless
        return self._on_line


class Guard:
    """Gives each attempt a budget of lines, so no result depends on the computer's speed."""

    def __init__(self, budget: int, beat: Callable[[], object] = lambda: None) -> None:
        self.budget, self.beat = budget, beat
        self.screen = Clipped()  # always the same one, since a module may keep `sys.stdout`
        self.new_meter: Callable[[int, Callable[[], object]], Meter] = Meter
        self._breakpoints = 0

    def breakpoints_met(self) -> int:
        """Return how often `breakpoint()` was called since this last was. It does nothing else."""
        met, self._breakpoints = self._breakpoints, 0
        return met

    def _on_breakpoint(self, *arguments: object, **more: object) -> None:
        self._breakpoints += 1

    def attempt(self, work: Callable[[], object], budget: int = 0) -> Attempt:
        """Call `work`, and stop it after `budget` lines of the pupil's, or the usual number.

        >>> Guard(1000).attempt(lambda: exec(compile("while 1: x = 1", "m.py", "exec"))).fault
        Crash(kind='Endless', message='', module='m', line=1)
        """
        meter, start = self.new_meter(budget or self.budget, self.beat), self.screen.tell()
        value, fault, raised = None, None, ""
        with (
            redirect_stdout(self.screen),
            redirect_stderr(Clipped()),
            replaced(time, "sleep", meter.sleep),
            replaced(builtins, GO_ON, meter.go_on),
            replaced(sys, "breakpointhook", self._on_breakpoint),
        ):
            tracer = sys.gettrace()
            sys.settrace(meter.on_call)
            try:
                value = work()
                meter.go_on()
            except BaseException as error:  # sys.exit() is a mistake like any other
                fault, raised = fault_of(error), _last_line(error)
            finally:
                sys.settrace(tracer)
        printed = self.screen.take_from(start)
        return Attempt(value, printed, fault, raised, tuple(meter.ran), meter.returned)


@contextmanager
def replaced(holder: object, name: str, value: object) -> Iterator[None]:
    before = getattr(holder, name, None)
    setattr(holder, name, value)
    try:
        yield
    finally:
        setattr(holder, name, before)


@cache
def module_in(file: str) -> str:
    """Return the name of the pupil's module that a file name stands for, if any.

    A pupil's modules are compiled under a bare file name, and the library's have a path.
    """
    name = file.removesuffix(".py")
    return name if name.isidentifier() else ""


def fault_of(error: BaseException) -> Crash:
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 0))
    own = [(module_in(file), line) for file, line in places if module_in(file)]
    if isinstance(error, SystemError) and isinstance(error.__cause__, MemoryError):
        error = error.__cause__  # how Python 3.14 reports it, at times, in a line that is counted
    message = error.msg if isinstance(error, SyntaxError) else _words(error)
    return Crash(type(error).__name__, str(message)[:300], *(own[-1] if own else ("", 0)))


def _words(error: BaseException) -> str:
    try:
        return str(error)
    except BaseException:  # its __str__ is the pupil's too
        return ""


def _last_line(error: BaseException) -> str:
    if isinstance(error, Endless):
        return ""
    lines = traceback.format_exception_only(error)
    return "".join(line for line in lines if not line.startswith("  "))[:MOST_PRINTED]
