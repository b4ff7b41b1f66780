"""Runs a module as a program, with given lines typed into it."""

import builtins
import io
import sys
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

    def run() -> None:
        module = modules.work.module
        try:
            exec(modules.whole(module), {"__name__": "__main__", "__file__": f"{module}.py"})
        except SystemExit as leaving:
            if leaving.code:
                raise

    with replaced(sys, "stdin", io.StringIO(typed)), replaced(builtins, "input", answer):
        return modules.guard.attempt(run, budget), tuple(asked[:MOST_ASKED])
