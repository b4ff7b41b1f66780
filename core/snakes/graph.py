"""A board as a graph: where each roll leads from each square, and what can be reached."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from core.snakes.rules import Rules, landing


class Hop(NamedTuple):
    roll: int
    landed: int
    end: int  # after any snake or ladder


class Graph:
    """The last square leads nowhere, so it is in neither `landings` nor `ends`.

    >>> graph = Graph(9, {4: 7, 8: 2}, Rules(finish="exact"))
    >>> graph.landings[6], graph.ends[6]
    ([7, 8, 9, None, None, None], [7, 2, 9, 6, 6, 6])
    """

    def __init__(self, last: int, jumps: Mapping[int, int], rules: Rules) -> None:
        self.last, self.jumps, self.rules = last, jumps, rules
        rolls = range(1, rules.die + 1)
        self.landings = {
            square: [landing(square, roll, last, rules.finish) for roll in rolls]
            for square in range(last)
        }
        self.ends = {
            square: [square if at is None else jumps.get(at, at) for at in landings]
            for square, landings in self.landings.items()
        }

    def without(self, start: int) -> "Graph":
        """The same board, less one snake or ladder."""
        return Graph(self.last, {a: b for a, b in self.jumps.items() if a != start}, self.rules)

    @cached_property
    def reachable(self) -> set[int]:
        """Where a token may come to rest."""
        return set(self.reached_from(self.rules.start))

    @cached_property
    def dead(self) -> set[int]:
        """The squares from which no rolls lead to the last one."""
        return self.ends.keys() - _search([self.last], self._sources).keys()

    @cached_property
    def unsafe(self) -> set[int]:
        """The squares that are dead, or from which a token may come to a dead one."""
        return set(_search(self.dead, self._sources))

    @property
    def playable(self) -> bool:
        return self.rules.start not in self.unsafe

    def reached_from(self, square: int) -> dict[int, int]:
        """Each square that can be reached, and the one before it on a shortest way there."""
        return _search([square], self.ends)

    def route(self) -> tuple[Hop, ...]:
        """A game with the fewest rolls, on a playable board."""
        before = self.reached_from(self.rules.start)
        hops, end = [], self.last
        while end != self.rules.start:
            square = before[end]
            face = self.ends[square].index(end)
            hops.append(Hop(face + 1, self.landings[square][face] or square, end))
            end = square
        return tuple(reversed(hops))

    @cached_property
    def _sources(self) -> dict[int, list[int]]:
        """`ends`, with every arrow turned round."""
        sources: dict[int, list[int]] = {square: [] for square in range(self.last + 1)}
        for square, ends in self.ends.items():
            for end in ends:
                sources[end].append(square)
        return sources


def _search(starts: Iterable[int], arrows: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """Breadth first: each square found, with the one from which it was found."""
    found = {square: square for square in starts}
    queue = list(found)
    for square in queue:
        for end in arrows.get(square, ()):
            if end not in found:
                found[end] = square
                queue.append(end)
    return found
