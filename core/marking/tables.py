"""The tables `[board]` and `[game]` of `exercise.toml`. docs/exercises.md explains the first."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

ROLES = {
    "snakes": ("_", "colour", "square", "rival", "die", "dice", "last", "jumps", "tokens"),
    "gems": ("_", "gem", "count", "row", "column", "rows", "index", "p", "q"),
}
ANSWERS = {
    "snakes": ("square", "path", "left", "place", "drawing", "squares", "jumps", "tokens", "kept"),
    "gems": ("row", "column", "rows", "lit", "three", "positions", "swaps", "swap", "chosen"),
}
PLAYS = ("race", "bounce", "jumps", "gems")


@dataclass(frozen=True)
class BoardTable:
    """How to draw a check. Its keys are names in the check's lines, or `input` and `print`."""

    picture: str
    given: Mapping[str, list[str]] = field(default_factory=dict)  # the role of each argument
    answer: Mapping[str, str] = field(default_factory=dict)  # what its value means

    def is_valid(self) -> bool:
        are_tables = isinstance(self.given, dict) and isinstance(self.answer, dict)
        if not (are_tables and self.picture in tuple(ROLES)):
            return False
        return all(kind in ANSWERS[self.picture] for kind in self.answer.values()) and all(
            isinstance(roles, list) and all(role in ROLES[self.picture] for role in roles)
            for roles in self.given.values()
        )


@dataclass(frozen=True)
class GameTable:
    r"""What a game asks of the pupil's code. Each `$name` is one of those in `facts.py`.

        [game]
        play = "jumps"
        calls = [">>> salta($jumps, $landing)\n$end\n"]

    A call is made at each moment that has all the facts that it names. A program has `typed` and
    `prints` instead. A teacher's copy has no game, since it may no longer agree with the rules.
    """

    play: str
    calls: list[str] = field(default_factory=list)  # doctests
    typed: list[str] = field(default_factory=list)  # into a program
    prints: str = ""

    def is_valid(self) -> bool:
        if not (self.play in PLAYS and type(self.calls) is type(self.typed) is list):
            return False
        return all(isinstance(text, str) for text in (*self.calls, *self.typed, self.prints))


def table_of(name: str, values: dict[str, Any]) -> BoardTable | GameTable | None:
    """Read a table, or return None if it has something that it can't have.

    >>> table_of("board", {"picture": "gems"}), table_of("board", {"picture": "chess"})
    (BoardTable(picture='gems', given={}, answer={}), None)
    """
    try:
        table: BoardTable | GameTable = {"board": BoardTable, "game": GameTable}[name](**values)
    except (KeyError, TypeError):
        return None
    return table if table.is_valid() else None
