"""What is wrong with a board, square by square."""

from collections.abc import Iterator
from dataclasses import dataclass

from core.game import Refused
from core.snakes.boards import Board
from core.snakes.graph import Graph
from core.snakes.rules import Rules

MOST_TRAPS = 3  # that are named at a time


@dataclass(frozen=True)
class Fault:
    square: int  # off the board only if both ends of a jump are
    why: Refused


def faults(board: Board, rules: Rules) -> list[Fault]:
    """Why the board can't be played under these rules. Empty if it can.

    >>> [str(fault.why) for fault in faults(Board(9, 3, ((4, 7), (4, 2))), Rules())]
    ['More than one snake or ladder starts on square 4.']
    """
    return list(_bad_jumps(board)) or _traps(Graph(board.squares, dict(board.jumps), rules))


def check(board: Board, rules: Rules) -> None:
    """Raise `Refused` unless the board can be played under these rules."""
    if found := faults(board, rules):
        raise found[0].why


def _bad_jumps(board: Board) -> Iterator[Fault]:
    squares = range(1, board.squares + 1)
    starts, repeated = set(), set()
    for start, end in board.jumps:
        if start not in squares or end not in squares:
            why = Refused(
                "The jump from %(start)s to %(end)s is off the board (1 to %(last)s).",
                start=start,
                end=end,
                last=board.squares,
            )
            yield Fault(end if end in squares else start, why)
        elif start == end:
            yield Fault(start, Refused("Square %(square)s can't lead to itself.", square=start))
        elif start == board.squares:
            why = Refused("With a snake's head on the last square, nobody could win.")
            yield Fault(start, why)
        elif start in starts and start not in repeated:
            repeated.add(start)
            why = Refused(
                "More than one snake or ladder starts on square %(square)s.", square=start
            )
            yield Fault(start, why)
        starts.add(start)


def _traps(graph: Graph) -> list[Fault]:
    """The highest square of each trap: just past it is whatever bars the way."""
    stuck = graph.reachable & graph.dead
    tops: list[int] = []
    trapped: set[int] = set()
    for square in sorted(stuck, reverse=True):
        # A square that leads to a trap already named tells nothing new.
        if square not in trapped and trapped.isdisjoint(trap := graph.reached_from(square)):
            tops.append(square)
            trapped.update(trap)
    return [Fault(top, _stuck_on(top)) for top in sorted(tops)[:MOST_TRAPS]]


def _stuck_on(square: int) -> Refused:
    return Refused(
        "A token on square %(square)s can never reach the last square, whatever it rolls.",
        square=square,
    )
