"""The duel's strategies, as functions with the arguments of `tria_dau`."""

from core.bots.contests import DUEL
from core.chance import Chance
from core.snakes.boards import Board
from core.snakes.duel import strategies
from core.snakes.duel.rules import Dice, Option, options
from core.snakes.duel.solutions import solution_of

Jumps = dict[int, int]


def flea(jumps: Jumps, last: int, mine: int, theirs: int, dice: Dice) -> int:
    chance = Chance(repr((mine, theirs, dice)))
    return strategies.random_die(_options(jumps, last, mine, theirs, dice), chance).kept


def hare(jumps: Jumps, last: int, mine: int, theirs: int, dice: Dice) -> int:
    return strategies.higher_die(_options(jumps, last, mine, theirs, dice)).kept


def goat(jumps: Jumps, last: int, mine: int, theirs: int, dice: Dice) -> int:
    return strategies.best_for_oneself(_options(jumps, last, mine, theirs, dice)).kept


def fox(jumps: Jumps, last: int, mine: int, theirs: int, dice: Dice) -> int:
    return strategies.biggest_lead(_options(jumps, last, mine, theirs, dice)).kept


def owl(jumps: Jumps, last: int, mine: int, theirs: int, dice: Dice) -> int:
    solution = solution_of(_board(jumps, last), DUEL.setup.rules)
    return strategies.best_play(_options(jumps, last, mine, theirs, dice), solution).kept


def _options(jumps: Jumps, last: int, mine: int, theirs: int, dice: Dice) -> list[Option]:
    return options(_board(jumps, last), DUEL.setup.rules, mine, theirs, dice)


def _board(jumps: Jumps, last: int) -> Board:
    return Board(last, DUEL.setup.board.columns, tuple(jumps.items()))
