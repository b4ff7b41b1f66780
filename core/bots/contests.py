"""The two games that a bot can play: what it is asked, and which moves its answer can mean."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from core.game import Move, Setup, State
from core.gems.game import GemsSetup, GemsState, Swap
from core.gems.swaps import swaps_in
from core.snakes.duel.game import DuelSetup, DuelState, Keep
from core.snakes.duel.rules import Dice

Question = tuple[Any, ...]  # the arguments of one call of a bot's function
S = TypeVar("S", bound=State)


class Contest(ABC, Generic[S]):
    module: str  # which is also the key of its exercise
    function: str
    lines: int  # that a bot may run for one move
    setup: Setup[S]
    sides: tuple[str, ...]  # the first one starts
    shared = 0  # how many of the first arguments are the same in every question

    @abstractmethod
    def question(self, state: S) -> Question:
        """Return what the player whose turn it is can see, as new lists and dictionaries."""

    @abstractmethod
    def options(self, question: Question) -> Sequence[Any]:
        """Return the legal answers. A *choice* is an index here, and 0 is the first legal move."""

    @abstractmethod
    def move(self, option: Any) -> Move: ...

    def spellings(self, option: Any) -> tuple[str, ...]:
        """Return the texts that an answer may have, to mean this option."""
        return (repr(option),)


class Gems(Contest[GemsState]):
    module, function, lines = "gems_bot", "tria_jugada", 200_000
    setup: GemsSetup = GemsSetup(moves=20)
    sides = ("blau",)

    def question(self, state: GemsState) -> Question:
        return [list(row) for row in state.rows], swaps_in(state.rows)

    def options(self, question: Question) -> Sequence[Any]:
        return list(question[1])

    def move(self, option: Any) -> Move:
        return Swap(*option)

    def spellings(self, option: Any) -> tuple[str, ...]:
        return repr(option), repr(option[::-1])


class Duel(Contest[DuelState]):
    module, function, lines = "duel_bot", "tria_dau", 10_000
    setup: DuelSetup = DuelSetup()
    sides = ("blau", "vermell")
    shared = 2

    def question(self, state: DuelState) -> Question:
        [side], at = state.turns.waiting, state.p.posicio
        return self.question_at(at[side], at[state.rival_of(side)], state.dice)

    def question_at(self, mine: int, theirs: int, dice: Dice) -> Question:
        jumps = dict(sorted(self.setup.board.jumps))  # the order that a browser gives them in
        return jumps, self.setup.board.squares, mine, theirs, dice

    def options(self, question: Question) -> Sequence[Any]:
        return list(question[-1])

    def move(self, option: Any) -> Move:
        return Keep(option)


GEMS, DUEL = Gems(), Duel()
CONTESTS: dict[str, Contest[Any]] = {it.module: it for it in (GEMS, DUEL)}
