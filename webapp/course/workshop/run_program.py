"""Lets a doctest try a whole program. It goes in the folder that a pupil takes home."""

import contextlib
import difflib
import io
import random
import runpy
import sys
from pathlib import Path
from unittest.mock import patch


def prints(program: str, typed: str, expected: str) -> bool:
    """Run a program with some lines typed into it, and compare what it prints with a file.

    The file may have the prompts and the answers, only the prompts, or neither.
    """
    wanted = _lines(Path(expected).read_text("utf-8"))
    outputs = [_lines(_output(program, typed, how)) for how in ("", "{0}", "{0}{1}\n")]
    if wanted not in outputs:
        print(*difflib.ndiff(wanted, outputs[0]), sep="\n")
    return wanted in outputs


def _output(program: str, typed: str, question: str) -> str:
    """Return what a program prints, with each prompt and answer in the form of `question`."""

    def answer(prompt: object = "") -> str:
        if not (line := sys.stdin.readline()):
            raise EOFError("EOF when reading a line")
        printed.write(question.format(prompt, line.removesuffix("\n")))
        return line.removesuffix("\n")

    random.seed(0)
    with (
        patch("sys.stdin", io.StringIO(typed)),
        patch("builtins.input", answer),
        contextlib.redirect_stdout(io.StringIO()) as printed,
    ):
        try:
            runpy.run_path(program, run_name="__main__")
        except SystemExit as leaving:
            if leaving.code:
                raise
    return printed.getvalue()


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().split("\n")]
