"""Runs a module as a program, with given lines typed into it."""

import builtins
import io
import sys
from functools import partial
from types import ModuleType
from typing import NamedTuple

from .guard import Attempt, replaced
from .modules import Modules

MOST_ASKED = 200  # the questions that are noted


class Asked(NamedTuple):
    at: int  # how many characters had been printed
    prompt: str
    answer: str


def run_program(modules: Modules, typed: str, budget: int) -> tuple[Attempt, tuple[Asked, ...]]:
    """Run the exercise's module as `__main__`. The prompts of `input` aren't printed, but noted."""
    asked: list[Asked] = []

    def answer(prompt: object = "", /) -> str:
        if not (line := sys.stdin.readline()):
            raise EOFError("EOF when reading a line")
        asked.append(Asked(sys.stdout.tell(), str(prompt)[:300], line.removesuffix("\n")))
        return line.removesuffix("\n")

    run = partial(run_as, ModuleType("__main__"), modules)
    with (
        modules.in_a_new_folder(),
        replaced(sys, "stdin", io.StringIO(typed)),
        replaced(builtins, "input", answer),
    ):
        return modules.guard.attempt(run, budget), tuple(asked[:MOST_ASKED])


def run_as(main: ModuleType, modules: Modules) -> None:
    """Run the exercise's module in `main`, which `doctest.testmod()` then finds as `__main__`."""
    before, sys.modules["__main__"] = sys.modules["__main__"], main
    main.__file__ = f"{modules.work.module}.py"
    try:
        exec(modules.whole(modules.work.module), vars(main))
    except SystemExit as leaving:
        if leaving.code:
            raise
    finally:
        sys.modules["__main__"] = before
