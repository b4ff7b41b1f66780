"""Runs a little of a pupil's code, and survives whatever it does."""

import io
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cache
from types import FrameType
from typing import Any, NamedTuple

TYPED = "<prompt>"  # the file name of a line that is in no module
BUDGET = 30_000  # lines; a slow but right answer to any check takes a tenth of it
DEEPEST = 200  # calls; a browser's own stack can run out before Python's limit is reached
MOST_PRINTED = 4000  # characters


class Endless(BaseException):
    """Not an `Exception`, so that `except Exception` doesn't swallow it."""


@dataclass(frozen=True)
class Crash:
    """An exception, and the last line of the pupil's own that led to it."""

    kind: str
    message: str
    module: str = ""
    line: int = 0


class Attempt(NamedTuple):
    value: Any
    printed: str
    fault: Crash | None
    ran: dict[str, int]  # the last line that each function reached, by "file function"


class Clipped(io.StringIO):
    """Keeps only the beginning of what is printed, which may never end."""

    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)


def attempt(work: Callable[[], object], budget: int = BUDGET) -> Attempt:
    """Call `work` with nothing to read, and stop it after `budget` lines of the pupil's.

    >>> attempt(lambda: exec(compile("while True: x = 1", "match3.py", "exec"))).fault
    Crash(kind='Endless', message='', module='match3', line=1)
    """
    ran: dict[str, int] = {}
    depth = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal budget, depth
        code = frame.f_code
        if not module_in(code.co_filename) and code.co_filename != TYPED:
            return None  # the standard library's lines are free
        ran[f"{code.co_filename} {code.co_name}"] = frame.f_lineno
        budget -= 1
        depth += (event == "call") - (event == "return")
        if depth > DEEPEST:
            raise RecursionError("maximum recursion depth exceeded")
        if budget < 0:
            raise Endless
        return count

    printed, keyboard, tracer = Clipped(), sys.stdin, sys.gettrace()
    with redirect_stdout(printed), redirect_stderr(printed):
        sys.stdin = io.StringIO()
        sys.settrace(count)
        try:
            return Attempt(work(), printed.getvalue(), None, ran)
        except BaseException as error:  # sys.exit() is a mistake like any other
            return Attempt(None, printed.getvalue(), fault_of(error), ran)
        finally:
            sys.settrace(tracer)
            sys.stdin = keyboard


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
    message = error.msg if isinstance(error, SyntaxError) else error
    return Crash(type(error).__name__, str(message)[:300], *(own[-1] if own else ("", 0)))
