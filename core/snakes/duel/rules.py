"""One turn of a duel, on plain squares and dice."""

from typing import NamedTuple

from core.chance import Chance
from core.snakes.boards import Board
from core.snakes.rules import Rules, landing

Dice = tuple[int, int]


class Option(NamedTuple):
    """One way to play two dice, and the squares where it leaves both tokens."""

    kept: int
    given: int
    mine: int
    theirs: int
    result: int  # 1 if it wins, -1 if it takes the rival to the last square, and otherwise 0


def throw(rules: Rules, chance: Chance) -> Dice:
    return chance.roll(rules.die), chance.roll(rules.die)


def options(board: Board, rules: Rules, mine: int, theirs: int, dice: Dice) -> list[Option]:
    """Return an option for each die that can be kept, so a double has only one.

    >>> from core.snakes.boards import COURSE
    >>> for option in options(COURSE, Rules(), mine=1, theirs=20, dice=(2, 5)):
    ...     print(option)
    Option(kept=2, given=5, mine=17, theirs=11, result=0)
    Option(kept=5, given=2, mine=6, theirs=22, result=0)
    """
    ways = dict.fromkeys([dice, dice[::-1]])
    return [turn(board, rules, mine, theirs, kept, given) for kept, given in ways]


def turn(board: Board, rules: Rules, mine: int, theirs: int, kept: int, given: int) -> Option:
    """Move by the kept die. Unless that wins, the rival moves by the other."""
    mine = _end(board, rules, mine, kept)
    if mine == board.squares:
        return Option(kept, given, mine, theirs, result=1)
    theirs = _end(board, rules, theirs, given)
    return Option(kept, given, mine, theirs, result=-1 if theirs == board.squares else 0)


def _end(board: Board, rules: Rules, square: int, die: int) -> int:
    landed = landing(square, die, board.squares, rules.finish)
    return square if landed is None else dict(board.jumps).get(landed, landed)
