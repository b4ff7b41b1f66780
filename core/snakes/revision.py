"""Revision on snakes and ladders: a right answer earns a roll, and a streak a choice of dice."""

from dataclasses import dataclass, replace
from typing import Self

from core.chance import Chance
from core.game import Move, Played, Refused
from core.questions.quiz import NO_CALLS
from core.questions.revision import Revision, RevisionSetup
from core.snakes.game import Roll, SnakesSetup, SnakesState
from core.turns import Turns


@dataclass(frozen=True)
class Pick(Move):
    """Move by one of the two dice."""

    value: int


@dataclass(frozen=True)
class SnakesRevisionSetup(RevisionSetup):
    game: SnakesSetup

    def start(self, turns: Turns, chance: Chance) -> Played["SnakesRevision"]:
        return SnakesRevision.begun(self, turns, chance)


@dataclass(frozen=True)
class SnakesRevision(Revision):
    game: SnakesState
    dice: tuple[int, ...] = ()  # to choose between

    def legal_moves(self) -> list[Move]:
        return [Pick(value) for value in self.dice] or super().legal_moves()

    def _rewarded(self, bonus: bool, chance: Chance) -> Played[Self]:
        faces = range(1, self.game.rules.die + 1)
        dice = tuple(self._own(chance).shuffled(faces)[:2]) if bonus else ()
        return Played(replace(self, earned=1, dice=dice), (), NO_CALLS)

    def _move(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        match move:
            case Pick(value) if value in self.dice:
                move = Roll(value)
            case Roll() | Pick() if self.dice:
                raise Refused("Choose one of the two dice.")
        state = replace(self, dice=())
        return Revision._move(state, side, move, self._own(chance))

    def _own(self, chance: Chance) -> Chance:
        """The pupils' games share a seed, and those who answer alike mustn't roll alike."""
        return Chance(f"{chance.seed} {self.side}", self.turns.number)
