"""Duels on the same dice, between bots that have been asked for their choices one bot at a time.

A laptop can't keep a Python open for each bot of a class. So each is asked, turn by turn, about
every position that any rival could bring it to. Its answers make a table, and a game between two
bots is played from their two tables.
"""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple, Self

from core.bots.contests import DUEL, Question
from core.chance import Chance
from core.snakes.duel import rules
from core.snakes.duel.rules import Dice

BOARD, RULES = DUEL.setup.board, DUEL.setup.rules
LAST, FACES = BOARD.squares, RULES.die
# Where each die takes a token from each square. A league looks this up a million times.
ENDS = [
    [rules.turn(BOARD, RULES, square, square, die, die).mine for die in range(FACES + 1)]
    for square in range(LAST)
]

Player = Callable[[int, int, Dice], int]
"""Gives its choice, from its own square, its rival's and the dice."""


@lru_cache(10_000)
def dice_at(seed: str, turn: int) -> Dice:
    """Return the dice that a `Match` with this seed has at a turn, whatever was chosen before."""
    return rules.throw(RULES, Chance(seed, turn))


def after(mine: int, theirs: int, dice: Dice, choice: int) -> tuple[int, int]:
    """Return both squares after a choice, as the rival sees them: their own first.

    >>> after(1, 20, dice=(2, 5), choice=0)
    (11, 17)
    """
    mine = ENDS[mine][dice[choice]]
    return theirs if mine == LAST else ENDS[theirs][dice[1 - choice]], mine


class Duel(NamedTuple):
    choices: tuple[int, ...]
    lead: int  # of whoever started, at the end. It is negative if they lost


def play(seed: str, first: Player, second: Player) -> Duel:
    players, choices = (first, second), list[int]()
    mine = theirs = RULES.start
    while LAST not in (mine, theirs):
        dice = dice_at(seed, len(choices))
        choices.append(0 if dice[0] == dice[1] else players[len(choices) % 2](mine, theirs, dice))
        mine, theirs = after(mine, theirs, dice, choices[-1])
    return Duel(tuple(choices), theirs - mine if len(choices) % 2 else mine - theirs)


def wins(seed: str, player: Player, rival: Player) -> int:
    """Count a player's wins in two games on the same dice, one from each side."""
    return (play(seed, player, rival).lead > 0) + (play(seed, rival, player).lead < 0)


def player_of(record: bytes) -> Player:
    table = zlib.decompress(record)
    return lambda mine, theirs, dice: table[_index(mine, theirs, dice)]


def asking(choose: Callable[..., object]) -> Player:
    """Make a player of a function of our own, such as a house bot's."""
    return lambda mine, theirs, dice: int(choose(*DUEL.question_at(mine, theirs, dice)) != dice[0])


def _index(mine: int, theirs: int, dice: Dice) -> int:
    return ((mine * LAST + theirs) * FACES + dice[0] - 1) * FACES + dice[1] - 1


class Position(NamedTuple):
    """A game that a bot could be in, as whoever is to choose sees it."""

    seed: str
    mine: int
    theirs: int


@dataclass(frozen=True)
class Branches:
    """All the games that one bot could be in at one turn. It is never told a later turn's dice."""

    own: frozenset[Position]  # where it is to choose
    rivals: frozenset[Position]  # where its rival is, who may choose either die
    turn: int = 0
    chosen: dict[tuple[int, int, Dice], int] = field(default_factory=dict)

    @classmethod
    def start(cls, seeds: Sequence[str]) -> Self:
        openings = frozenset(Position(seed, RULES.start, RULES.start) for seed in seeds)
        return cls(openings, openings)._until_a_question()

    @property
    def is_over(self) -> bool:
        return not (self.own or self.rivals)

    @property
    def questions(self) -> list[Question]:
        return [DUEL.question_at(*each) for each in self._unasked]

    def after(self, choices: Sequence[int]) -> Self:
        chosen = self.chosen | dict(zip(self._unasked, choices, strict=True))
        return replace(self, chosen=chosen)._until_a_question()

    @property
    def record(self) -> bytes:
        table = bytearray(LAST * LAST * FACES * FACES)
        for asked, choice in self.chosen.items():
            table[_index(*asked)] = choice
        return zlib.compress(table)

    @cached_property
    def _unasked(self) -> list[tuple[int, int, Dice]]:
        """A double leaves no choice, and a bot gives the same answer to the same question."""
        met = {(mine, theirs, dice_at(seed, self.turn)) for seed, mine, theirs in self.own}
        return sorted(it for it in met if it[2][0] != it[2][1] and it not in self.chosen)

    def _until_a_question(self) -> Self:
        branches = self
        while not (branches._unasked or branches.is_over):
            own = branches._moved(branches.rivals, lambda asked: (0, 1))
            rivals = branches._moved(branches.own, lambda asked: [self.chosen.get(asked, 0)])
            branches = replace(branches, own=own, rivals=rivals, turn=branches.turn + 1)
        return branches

    def _moved(
        self,
        positions: frozenset[Position],
        choices: Callable[[tuple[int, int, Dice]], Sequence[int]],
    ) -> frozenset[Position]:
        moved = (
            Position(seed, *after(mine, theirs, dice, choice))
            for seed, mine, theirs in positions
            for dice in [dice_at(seed, self.turn)]
            for choice in choices((mine, theirs, dice))
        )
        return frozenset(it for it in moved if LAST not in it)
