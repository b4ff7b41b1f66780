"""The rules that a table can choose."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Rules:
    """The defaults are the course's rules."""

    start: int = 1
    die: int = 6
