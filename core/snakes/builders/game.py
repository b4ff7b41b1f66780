"""One pupil's game of Builders: a right answer earns a roll, and a streak a piece and two rolls.

Each pupil has a `PartidaSE` of their own. A piece is added to it when they build it, or when they
are about to land on it. The course's class can't take a snake or a ladder away, so before their
next move the board is set up again.
"""

from dataclasses import dataclass, replace
from typing import Self

from core.chance import Chance
from core.game import Move, Played, Refused, Wait
from core.questions.quiz import NO_CALLS
from core.questions.revision import Revision, RevisionSetup
from core.recorder import Recorder
from core.snakes.builders.moves import Advanced, Build, Built, Met, RollAmong
from core.snakes.builders.pieces import plots
from core.snakes.builders.site import Site
from core.snakes.game import Roll, SnakesSetup, SnakesState
from core.snakes.rules import landing
from core.together import Sharing
from core.turns import Turns

Jump = tuple[int, int]  # where it starts, and where it leads

STREAK_ROLLS = 2  # with one, placing well counts for too much; with three, for too little


@dataclass(frozen=True)
class BuildersSetup(RevisionSetup, Sharing):
    game: SnakesSetup

    def start(self, turns: Turns, chance: Chance) -> Played["Builder"]:
        return Builder.begun(self, turns, chance)

    def shared(self) -> Site:
        return Site(self.game.rules.start)


@dataclass(frozen=True)
class Builder(Revision):
    game: SnakesState
    in_hand: int = 0  # pieces. They are built before an answer's rolls, or kept for the next's
    rolling: bool = False  # whether the first of those rolls has been made
    added: Jump | None = None  # the piece that this pupil's `PartidaSE` has on it

    @property
    def bare(self) -> SnakesSetup:
        assert isinstance(self.setup, BuildersSetup)
        return self.setup.game

    @property
    def may_build(self) -> bool:
        return bool(self.in_hand and self.earned and not self.rolling)

    def wait(self, side: str) -> Wait:
        """Whoever is too slow to build rolls, and keeps the piece."""
        return Wait(forfeit=Roll()) if self.may_build else super().wait(side)

    def _rewarded(self, bonus: bool, chance: Chance) -> Played[Self]:
        rolls, in_hand = STREAK_ROLLS if bonus else 1, self.in_hand + bonus
        return Played(replace(self, earned=rolls, in_hand=in_hand, rolling=False), (), NO_CALLS)

    def _move(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        match move:
            case Build() if self.may_build:
                return self._build(move, chance)
            case Build():
                raise Refused("Three right answers in a row earn a piece.")
            case RollAmong() if self.earned:
                return self._roll(move, chance)
        return super()._move(side, move, chance)

    def _build(self, move: Build, chance: Chance) -> Played[Self]:
        plot = plots(self.bare.board).get(move.square)
        if plot is None or (end := plot.end_of(move.kind)) is None:
            raise Refused("That piece doesn't fit there. Choose another square.")
        state, lines = self._with_only((move.square, end), chance)
        state = replace(state, turns=self.turns.again(), in_hand=self.in_hand - 1)
        return Played(state, (Built(move.square, end),), (lines,))

    def _roll(self, move: RollAmong, chance: Chance) -> Played[Self]:
        side, p, rules = self.side, self.game.p, self.game.rules
        # The pupils' games share a seed, and those who answer alike mustn't roll alike.
        roll = Chance(f"{chance.seed} {side}", self.turns.number).roll(rules.die)
        square = landing(p.posicio[side], roll, p.ncaselles, rules.finish)
        piece = next((piece for piece in move.pieces if piece.start == square), None)
        ready, lines = self._with_only((piece.start, piece.end) if piece else None, chance)
        state, events, [moved] = Revision._move(ready, side, Roll(roll), chance)
        events += (Met(piece),) if piece else ()
        events += (Advanced(state.scores()[side] - self.scores()[side]),)
        return Played(replace(state, rolling=True), events, (lines + moved,))

    def _with_only(self, jump: Jump | None, chance: Chance) -> tuple[Self, tuple[str, ...]]:
        """Leave no piece on the board but this one, and return the lines of Python that do so."""
        if not (jump or self.added):
            return self, ()
        # A new object in any case, since earlier states share the present one's jumps.
        fresh, _events, [set_up] = self.bare.start(self.turns, chance)
        p, recorder = fresh.p, Recorder("p")
        recorder.assign(p, self.side, self.game.p.posicio[self.side], "posicio")
        [put_back], recorder = recorder.calls(), Recorder("p")
        if jump:
            replace(self.bare.board, jumps=(jump,)).add_jumps_to(p, recorder)
        lines = (set_up + put_back if self.added else ()) + recorder.calls()[0]
        return replace(self, game=replace(self.game, p=p), added=jump), lines
