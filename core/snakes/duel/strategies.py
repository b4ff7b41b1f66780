"""Ways to choose a die, from the worst to the best. Of equal options, each keeps the higher die."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from core.chance import Chance
from core.snakes.duel.rules import Option

if TYPE_CHECKING:  # it loads NumPy, which the other ways can do without
    from core.snakes.duel.solver import Solution


def random_die(options: Sequence[Option], chance: Chance) -> Option:
    return chance.choice(options)


def higher_die(options: Sequence[Option]) -> Option:
    return max(options, key=lambda option: option.kept)


def best_for_oneself(options: Sequence[Option]) -> Option:
    """Go as far as possible, whatever that gives the rival."""
    return max(options, key=lambda option: (option.mine, option.kept))


def biggest_lead(options: Sequence[Option]) -> Option:
    """Win if possible, and don't hand over the win. Otherwise, end as far ahead as possible."""
    return max(
        options, key=lambda option: (option.result, option.mine - option.theirs, option.kept)
    )


def best_play(options: Sequence[Option], solution: "Solution") -> Option:
    return max(options, key=lambda option: (solution.after(option), option.kept))
