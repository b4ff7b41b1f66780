"""Whose turn it is, when sides move one after another or all at once."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Turns:
    """In each lap every side moves once.

    >>> turns = Turns.first(["blau", "verd"])
    >>> turns.waiting, turns.after("blau").waiting
    (('blau',), ('verd',))
    >>> Turns.first(["blau", "verd"], at_once=True).waiting
    ('blau', 'verd')
    """

    sides: tuple[str, ...]
    to_move: tuple[str, ...]  # the sides that have yet to move in this lap
    at_once: bool = False
    lap: int = 0
    # What a move answers. All at once it rises with the lap, so no move makes another stale.
    number: int = 0
    over: bool = False
    computers: tuple[str, ...] = ()  # the sides that no person plays
    away: tuple[str, ...] = ()  # the sides that keep their place, but that nobody waits for

    @classmethod
    def first(cls, sides: list[str], at_once: bool = False, computers: Iterable[str] = ()) -> Self:
        return cls(tuple(sides), tuple(sides), at_once, computers=tuple(computers))

    @property
    def here(self) -> tuple[str, ...]:
        return tuple(side for side in self.sides if side not in self.away)

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(side for side in self.here if side not in self.computers)

    @property
    def due(self) -> tuple[str, ...]:
        """The sides that this lap still waits for. If all are away, it waits for them."""
        return tuple(side for side in self.to_move if side not in self.away) or self.to_move

    @property
    def waiting(self) -> tuple[str, ...]:
        """The sides that may move now."""
        if self.over:
            return ()
        return self.due if self.at_once else self.due[:1]

    def after(self, side: str) -> Self:
        """The turn once `side` has moved."""
        rest = tuple(other for other in self.to_move if other != side)
        if all(other in self.away for other in rest):
            return replace(self, to_move=self.sides, lap=self.lap + 1, number=self.number + 1)
        if self.at_once or side not in self.waiting:
            return replace(self, to_move=rest)
        return replace(self, to_move=rest, number=self.number + 1)

    def again(self) -> Self:
        """A new turn for the same side."""
        return replace(self, number=self.number + 1)

    def stepped_out(self, side: str) -> Self:
        """The turn once `side` is away. It can still make this lap's move, if it is back in time.

        >>> turns = Turns.first(["blau", "verd"]).stepped_out("blau")
        >>> turns.waiting, turns.joined_by("blau").after("verd").waiting
        (('verd',), ('blau',))
        """
        away = replace(self, away=(*self.away, side))
        if self.due == (side,):
            return away.after(side)
        return away.again() if side in self.waiting and not self.at_once else away

    def joined_by(self, side: str) -> Self:
        if side in self.away:
            last = tuple(sorted(self.to_move, key=lambda other: other == side))
            return replace(self, to_move=last, away=tuple(s for s in self.away if s != side))
        if side in self.computers:
            return replace(self, computers=tuple(c for c in self.computers if c != side))
        return replace(self, sides=(*self.sides, side), to_move=(*self.to_move, side))

    def left_by(self, side: str) -> Self:
        sides = tuple(other for other in self.sides if other != side)
        away = tuple(other for other in self.away if other != side)
        return replace(self, sides=sides, away=away, over=not sides).after(side)

    def ended(self) -> Self:
        return replace(self, over=True)
