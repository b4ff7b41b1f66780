"""Seeded chance that gives the same draws on every machine and Python version."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """The draws of one step of one game, each a hash of (seed, step, draw).

    The functions of the `random` module may change between Python versions. A hash won't.

    >>> chance = Chance("seed", step=1)
    >>> [chance.roll(6) for _ in range(5)]
    [3, 5, 3, 6, 1]
    """

    def __init__(self, seed: str, step: int | str = 0) -> None:
        self.seed = seed  # for draws that have to be the same at every step
        self._prefix = f"{seed}/{step}/"
        self._draws = 0

    def own(self, name: str) -> "Chance":
        """Return draws for the same step that have nothing in common with another name's."""
        return Chance(self.seed, f"{self._prefix}{name}")

    def roll(self, faces: int) -> int:
        """A whole number from 1 to `faces`."""
        self._draws += 1
        digest = blake2b(f"{self._prefix}{self._draws}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % faces + 1

    def choice(self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.roll(count) - 1) for count in range(len(left), 0, -1)]
