"""The rules that a game can choose, and where a roll ends under them."""

from dataclasses import dataclass
from typing import Literal

Finish = Literal["pass", "exact", "bounce"]
FINISHES: tuple[Finish, ...] = ("pass", "exact", "bounce")
FACES = range(2, 21)


@dataclass(frozen=True)
class Rules:
    """The defaults are the course's rules."""

    start: int = 1  # or 0, which is off the board
    finish: Finish = "pass"
    die: int = 6
    six_again: bool = False  # the highest face rolls again
    capture: bool = False  # ending a move on a token sends it to the start

    def __post_init__(self) -> None:
        if self.start not in (0, 1):
            raise ValueError(f"start must be 0 or 1, not {self.start!r}")
        if self.finish not in FINISHES:
            raise ValueError(f"finish must be one of {FINISHES}, not {self.finish!r}")
        if self.die not in FACES:
            raise ValueError(f"a die has 2 to 20 faces, not {self.die!r}")


def landing(square: int, roll: int, last: int, finish: Finish) -> int | None:
    """Where a roll ends, before any snake or ladder. None if the token stays put.

    >>> [landing(98, 5, 100, finish) for finish in FINISHES]
    [100, None, 97]
    """
    excess = square + roll - last
    if excess <= 0:
        return square + roll
    match finish:
        case "pass":
            return last
        case "exact":
            return None
        case "bounce":
            return max(1, last - excess)
