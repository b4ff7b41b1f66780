"""A duel, played on a real `PartidaSE`."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from core.chance import Chance
from core.game import Event, Leave, Move, Played, Refused, Setup, turns_after
from core.recorder import Recorder
from core.snakes.boards import COURSE, Board
from core.snakes.duel import strategies
from core.snakes.duel.rules import Dice, Option, options, throw
from core.snakes.duel.solutions import known, solution_of
from core.snakes.events import Finished
from core.snakes.game import Roll, SnakesSetup, SnakesState, advance
from core.snakes.rules import Rules
from core.turns import Turns

Strength = Literal["easy", "medium", "perfect"]


@dataclass(frozen=True)
class Keep(Move):
    """Move by this die, and give the other to the rival."""

    die: int
    votes: tuple[int, ...] = ()  # for it and against it, if a team chose

    def voted(self, votes: tuple[int, ...]) -> Self:
        return replace(self, votes=votes)


@dataclass(frozen=True)
class Kept(Event):
    """The events after this one are about the side that chose."""

    die: int


@dataclass(frozen=True)
class Given(Event):
    """The events after this one are about its rival."""

    side: str
    die: int


@dataclass(frozen=True)
class DuelSetup(Setup["DuelState"]):
    board: Board = COURSE
    rules: Rules = field(default_factory=Rules)
    strength: Strength = "medium"  # of the computer, if it plays

    @property
    def plain(self) -> SnakesSetup:
        """The ordinary game on the same board."""
        return SnakesSetup(self.board, self.rules)

    def start(self, turns: Turns, chance: Chance) -> Played["DuelState"]:
        plain, events, calls = self.plain.start(turns, chance)
        state = DuelState(
            turns,
            plain.p,
            self.rules,
            board=self.board,
            dice=throw(self.rules, chance),
            strength=self.strength,
        )
        return Played(state, events, calls)


@dataclass(frozen=True, kw_only=True)
class DuelState(SnakesState):
    """The dice are thrown as each turn begins, so a turn is a single move.

    >>> state = DuelSetup().start(Turns.first(["blau", "verd"]), Chance("seed", step=1)).state
    >>> state.dice
    (3, 5)
    >>> state.play("blau", Keep(5), Chance("seed", step=2)).calls
    (("p.mou_fitxa('blau', 5)", "p.mou_fitxa('verd', 3)"),)
    """

    board: Board
    dice: Dice
    strength: Strength

    def rival_of(self, side: str) -> str:
        return next(other for other in self.turns.sides if other != side)

    def options(self) -> list[Option]:
        """List what the side whose turn it is can do with the dice."""
        if self.turns.over:
            return []
        [side], at = self.turns.waiting, self.p.posicio
        return options(self.board, self.rules, at[side], at[self.rival_of(side)], self.dice)

    def legal_moves(self) -> list[Move]:
        return [Keep(option.kept) for option in self.options()]

    def best_move(self) -> Move:
        match self.strength:
            case "easy":
                option = strategies.higher_die(self.options())
            case "medium":
                option = strategies.best_for_oneself(self.options())
            case "perfect":
                option = strategies.best_play(self.options(), solution_of(self.board, self.rules))
        return Keep(option.kept)

    @property
    def is_prepared(self) -> bool:
        """Every duel needs its board's solution, since its ending shows the chances."""
        return self.turns.over or known(self.board, self.rules) is not None

    @property
    def is_thinking(self) -> bool:
        return self.strength == "perfect" and not self.is_prepared

    def prepare(self) -> None:
        solution_of(self.board, self.rules)

    def play(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        if isinstance(move, Keep):
            return self._keep(side, move.die, chance)
        if isinstance(move, Roll):
            raise Refused("Choose one of the two dice.")
        state, events, calls = super().play(side, move, chance)
        if isinstance(move, Leave):  # it takes two
            state = replace(state, turns=state.turns.ended())
        elif state.turns.number != self.turns.number:
            state = replace(state, dice=throw(self.rules, chance))
        return Played(state, events, calls)

    def _keep(self, side: str, kept: int, chance: Chance) -> Played[Self]:
        turns = turns_after(self.turns, side, Keep(kept))
        if kept not in self.dice:
            raise Refused("Choose one of the two dice.")
        rival, given = self.rival_of(side), sum(self.dice) - kept
        p, recorder = self.copy_of_p(), Recorder("p")
        events = [Kept(kept), *advance(p, side, kept, self.rules, recorder)]
        if p.posicio[side] != p.ncaselles:
            events += [Given(rival, given), *advance(p, rival, given, self.rules, recorder)]
        if p.ncaselles in p.posicio.values():
            events.append(Finished())
            turns = turns.ended()
        state = replace(self, turns=turns, p=p, dice=throw(self.rules, chance))
        return Played(state, tuple(events), recorder.calls())
