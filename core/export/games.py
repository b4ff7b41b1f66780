"""What any game needs to be written as a doctest. Each game says what to check, and when."""

import ast
from collections.abc import Iterator, Sequence

from core.export.transcript import Transcript
from core.game import Refused
from core.recorder import Calls


def groups(transcript: Transcript, moves: Sequence[Calls]) -> Iterator[tuple[str, ...]]:
    """Each group of lines after the start, once its heading has been written."""
    for step, calls in enumerate(moves[1:], 1):
        for wave, group in enumerate(calls):
            if group:
                transcript.page.remark(f"Step {step}, wave {wave}" if wave else f"Step {step}")
                yield group


def add(transcript: Transcript, *lines: str) -> None:
    for line in lines:
        if not transcript.add(ast.parse(line).body[0]):
            raise Refused("This game is too large to be written as a test.")
