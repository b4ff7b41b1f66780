"""Looks back over a finished duel with the exact chances, to find the turn that decided it."""

from collections.abc import Sequence
from math import isclose
from typing import TYPE_CHECKING, NamedTuple

from core.snakes.duel.game import DuelState
from core.snakes.duel.rules import Option

if TYPE_CHECKING:
    from core.snakes.duel.solver import Solution


class Turn(NamedTuple):
    """One turn, with the chances of the side that went on to win, at best play from there on."""

    state: DuelState  # as the side saw it
    side: str
    winner: str
    played: Option
    before: float  # the dice were thrown
    chances: dict[Option, float]  # after each option

    @property
    def after(self) -> float:
        return self.chances[self.played]

    @property
    def was_best(self) -> bool:
        """Whether the other die would have been no better for the side that chose."""
        best = (max if self.side == self.winner else min)(self.chances.values())
        return isclose(self.after, best, abs_tol=1e-9)


def reviewed(state: DuelState, kept: int, winner: str, solution: "Solution") -> Turn:
    [side], at = state.turns.waiting, state.p.posicio

    def winners(chance: float) -> float:
        return chance if side == winner else 1 - chance

    played = next(option for option in state.options() if option.kept == kept)
    before = winners(solution.before(at[side], at[state.rival_of(side)]))
    chances = {option: winners(solution.after(option)) for option in state.options()}
    return Turn(state, side, winner, played, before, chances)


def decider(turns: Sequence[Turn]) -> int:
    """Return the index of the turn that raised the winner's chance the most."""
    return max(range(len(turns)), key=lambda n: turns[n].after - turns[n].before)
