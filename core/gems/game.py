"""Turns and scores of match-3, played on a real `Match3`."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import ceil
from typing import Self

from core.chance import Chance
from core.game import Event, Move, Played, Refused, Setup, State, turns_after
from core.gems.bot import best_swap
from core.gems.cascade import FROST, Cascade, lay_out
from core.gems.deal import deal, deal_around
from core.gems.drawing import layers_in, pieces_in
from core.gems.events import Cleared
from core.gems.goals import PRIZE_PER_MOVE, Level, tally
from core.gems.grid import Cell, Rows, are_neighbours, copy_of, rows_of
from core.gems.obstacles import HOLE, is_stone
from core.gems.swaps import is_legal, swaps_in
from core.match3 import Match3
from core.recorder import Recorder
from core.turns import Turns

MOST_UNDONE = 10  # in a row; every step stores the boards that it can go back to


@dataclass(frozen=True)
class Swap(Move):
    p: Cell
    q: Cell  # two specials go off here


@dataclass(frozen=True)
class Undo(Move):
    """Take back the last swap."""


@dataclass(frozen=True)
class GemsSetup(Setup["GemsState"]):
    height: int = 8
    width: int = 8
    kinds: int = 6
    moves: int | None = 30  # None leaves the ending to someone else, such as a clock
    specials: bool = True
    undo: bool = False
    level: Level | None = None
    plays_on: bool = False  # for fun, once the result is final, while the rest of a race ends

    @property
    def prize(self) -> int:
        """Return the points for meeting a level's goals. Only a race has a prize."""
        return self.level.prize if self.level and self.plays_on else 0

    def start(self, turns: Turns, chance: Chance) -> Played["GemsState"]:
        recorder = Recorder("m")
        m = recorder.create(Match3, self.height, self.width)
        lay_out(m, self._first_board(chance), recorder)
        frost = None
        if self.level and self.level.frost:
            frost = recorder.about(FROST).create(Match3, self.height, self.width)
            lay_out(frost, layers_in(self.level.frost), recorder.about(FROST))
        state = GemsState(turns, m, self, self.laps(turns), {}, frost=frost)
        return Played(state, (), recorder.calls())

    def _first_board(self, chance: Chance) -> Rows:
        if not (self.level and self.level.opening):
            return deal(self.height, self.width, self.kinds, chance)
        rows = deal_around(pieces_in(self.level.opening), self.kinds, chance)
        if rows is None:
            raise ValueError(f"level {self.level.number} has no room for a swap")
        return rows

    def laps(self, turns: Turns) -> int | None:
        """Return the number of laps that the game lasts, or None if it has no limit.

        Sides that share a board share out the moves that are left, in whole laps.
        """
        if self.moves is None:
            return None
        if self.moves <= turns.number and turns.due == turns.here:
            return turns.lap
        after_this_lap = max(0, self.moves - turns.number - len(turns.due))
        return turns.lap + 1 + ceil(after_this_lap / len(turns.here or turns.sides))

    def record_key(self) -> str | None:
        if self.level:
            return f"level {self.level.number}"
        key = f"gems {self.height}x{self.width} {self.kinds} {self.moves} {self.specials}"
        return None if self.undo else key


@dataclass(frozen=True)
class GemsState(State):
    m: Match3
    setup: GemsSetup
    laps: int | None
    points: dict[str, int]
    counts: dict[str, int] = field(default_factory=dict)  # towards a level's goals
    earlier: tuple[tuple[Rows, dict[str, int]], ...] = ()  # boards and points to undo to
    spare: int | None = None  # the moves that were left at the finish, in a game that plays on
    for_fun: int = 0  # the points since then
    frost: Match3 | None = None  # its thickness under each cell, in a level that began with some

    @cached_property
    def rows(self) -> Rows:
        """Return the rows of `m`, which are read once since that is slow. Don't change them."""
        return rows_of(self.m)

    @property
    def has_done_enough(self) -> bool:
        return self.spare is not None

    @property
    def moves_left(self) -> int | None:
        if self.laps is None or self.has_done_enough:
            return self.spare
        later_laps = self.laps - self.turns.lap - 1
        return later_laps * len(self.turns.here) + len(self.turns.due)

    @property
    def needed(self) -> dict[str, int]:
        """Return what each of a level's goals still lacks."""
        goals = self.setup.level.goals if self.setup.level else ()
        return {goal.what: max(0, goal.target - self.counts.get(goal.what, 0)) for goal in goals}

    @property
    def stars(self) -> int:
        if self.setup.level is None or any(self.needed.values()):
            return 0
        return 1 + sum((self.moves_left or 0) >= spare for spare in self.setup.level.spare)

    @property
    def prize(self) -> int:
        """Return the points that meeting the goals has earned, in a race."""
        if not (self.stars and self.setup.prize):
            return 0
        return self.setup.prize + PRIZE_PER_MOVE * (self.moves_left or 0)

    def legal_moves(self) -> list[Move]:
        return [] if self.turns.over else [Swap(p, q) for p, q in swaps_in(self.rows)]

    def best_move(self) -> Swap:
        return Swap(*best_swap(self.m, self.setup.specials, self.needed, self.frost))

    def scores(self) -> dict[str, int]:
        return {side: self._with_prize(self.points.get(side, 0)) for side in self.turns.sides}

    def _with_prize(self, points: int) -> int:
        """Return the score that these points make, with any prize.

        In a race on a level, meeting the goals is worth more than any number of points.
        """
        if self.setup.prize and not self.stars:
            return min(points, self.setup.prize - 1)
        return points + self.prize

    def record(self) -> int:
        return self.stars if self.setup.level else super().record()

    def play(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        turns, recorder = turns_after(self.turns, side, move), Recorder("m")
        events: list[Event] = []
        match move:
            case Swap(p, q):
                self._check(p, q)
                setup = self.setup
                cascade = Cascade(
                    self.rows, self.frost, setup.kinds, setup.specials, chance, recorder
                )
                cascade.swap(p, q)
                state, events = self._settled(side, turns, cascade), cascade.events
            case Undo():
                state = replace(self._undone(recorder), turns=turns)
            case _ if turns.here != self.turns.here and not turns.over:
                state = replace(self, turns=turns, laps=self.setup.laps(turns))
            case _:
                state = replace(self, turns=turns)
        if not self.has_done_enough and (state.turns.lap == state.laps or state.stars):
            state = state._finished()
        return Played(state, tuple(events), recorder.calls())

    def _settled(self, side: str, turns: Turns, cascade: Cascade) -> Self:
        """Score a swap's waves, play the finale if it wins, and shuffle if no swap is left."""
        state = self._scored(side, turns, cascade)
        if state.stars and not self.stars:
            cascade.finale(state.moves_left or 0)
            state = self._scored(side, turns, cascade)
        if not cascade.make_playable():
            return replace(state, turns=turns.ended())
        return state

    def _finished(self) -> Self:
        if self.setup.plays_on:
            return replace(self, spare=self.moves_left)
        return replace(self, turns=self.turns.ended())

    def _check(self, p: Cell, q: Cell) -> None:
        pieces = self.m[p], self.m[q]
        if -1 in pieces or HOLE in pieces:
            raise Refused("That cell isn't on the board.")
        if not are_neighbours(p, q):
            raise Refused("Choose two gems that are side by side.")
        if any(map(is_stone, pieces)):
            raise Refused("Stones can't be swapped. Line up gems beside them.")
        if not is_legal(self.rows, p, q):
            raise Refused("That swap doesn't line up three gems.")

    def _scored(self, side: str, turns: Turns, cascade: Cascade) -> Self:
        m, frost = cascade.m, cascade.frost
        waves = [event for event in cascade.events if isinstance(event, Cleared)]
        gained = sum(wave.points for wave in waves)
        if self.has_done_enough:
            return replace(self, turns=turns, m=m, frost=frost, for_fun=self.for_fun + gained)
        points = self.points | {side: self.points.get(side, 0) + gained}
        counts, earlier = self.counts, self.earlier
        if self.setup.level:
            counts = dict(sum(map(tally, waves), Counter(counts)))
        if self.setup.undo:
            earlier = (*earlier, (self.rows, self.points))[-MOST_UNDONE:]
        return replace(
            self, turns=turns, m=m, frost=frost, points=points, counts=counts, earlier=earlier
        )

    def _undone(self, recorder: Recorder) -> Self:
        if not self.earlier:
            raise Refused("There is no move to take back.")
        rows, points = self.earlier[-1]
        m = copy_of(self.m)
        lay_out(m, rows, recorder)
        return replace(self, m=m, points=points, earlier=self.earlier[:-1])
