"""A move that has been made, and how long it took to reach each kind of screen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from bench.load.screen import Screen


@dataclass(frozen=True)
class Audience:
    phones: Sequence[Screen]  # by seat
    projector: Screen
    controls: Screen | None = None

    @property
    def screens(self) -> list[Screen]:
        return [*self.phones, self.projector, *([self.controls] if self.controls else [])]


@dataclass(frozen=True)
class Move:
    seat: int
    version: int  # the first that has it
    sent_at: float
    replied_at: float = math.inf
    begins_round: bool = False  # after it, it is everyone's turn


@dataclass(frozen=True)
class Delays:
    """In seconds."""

    mover_and_projector: float
    every_screen: float
    whose_turn: float | None


def delays(move: Move, audience: Audience) -> Delays:
    """Worked out afterwards, once every screen has had the move."""

    def until(screens: Sequence[Screen]) -> float:
        return max(screen.arrival(move.version) for screen in screens) - move.sent_at

    mover = min(move.replied_at - move.sent_at, until([audience.phones[move.seat]]))
    return Delays(
        max(mover, until([audience.projector])),
        until(audience.screens),
        until(audience.phones) if move.begins_round else None,
    )
