"""Turns and scores of match-3, played on a real `Match3`."""

from collections import Counter
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Self

from core.chance import Chance
from core.game import Event, Move, Played, Refused, Setup, State, turns_after
from core.gems.bot import best_swap
from core.gems.cascade import FROST, Cascade, lay_out
from core.gems.deal import deal, deal_around
from core.gems.drawing import layers_in, pieces_in
from core.gems.events import Cleared, Stuck
from core.gems.goals import Level, tally
from core.gems.grid import Cell, Rows, are_neighbours, copy_of, from_rows, rows_of
from core.gems.obstacles import HOLE, is_stone
from core.gems.swaps import is_legal, legal_swaps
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
        """Sides that share a board share out the moves that are left, in whole laps."""
        if self.moves is None:
            return None
        if self.moves <= turns.number and turns.to_move == turns.sides:
            return turns.lap
        after_this_lap = max(0, self.moves - turns.number - len(turns.to_move))
        return turns.lap + 1 + ceil(after_this_lap / len(turns.sides))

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

    @property
    def has_done_enough(self) -> bool:
        return self.spare is not None

    @property
    def moves_left(self) -> int | None:
        if self.laps is None or self.has_done_enough:
            return self.spare
        later_laps = self.laps - self.turns.lap - 1
        return later_laps * len(self.turns.sides) + len(self.turns.to_move)

    @property
    def needed(self) -> dict[str, int]:
        """What each of a level's goals still lacks."""
        goals = self.setup.level.goals if self.setup.level else ()
        return {goal.what: max(0, goal.target - self.counts.get(goal.what, 0)) for goal in goals}

    @property
    def stars(self) -> int:
        if self.setup.level is None or any(self.needed.values()):
            return 0
        return 1 + sum((self.moves_left or 0) >= spare for spare in self.setup.level.spare)

    def legal_moves(self) -> list[Move]:
        return [] if self.turns.over else [Swap(p, q) for p, q in legal_swaps(self.m)]

    def best_move(self) -> Swap:
        return Swap(*best_swap(self.m, self.setup.specials, self.needed, self.frost))

    def scores(self) -> dict[str, int]:
        return {side: self.points.get(side, 0) for side in self.turns.sides}

    def record(self) -> int:
        return self.stars if self.setup.level else super().record()

    def play(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        state = replace(self, turns=turns_after(self.turns, side, move))
        recorder = Recorder("m")
        events: list[Event] = []
        match move:
            case Swap(p, q):
                state, events = state._swapped(side, p, q, chance, recorder)
            case Undo():
                state = state._undone(recorder)
            case _ if state.turns.sides != self.turns.sides and not state.turns.over:
                state = replace(state, laps=self.setup.laps(state.turns))
        if not self.has_done_enough and (state.turns.lap == state.laps or state.stars):
            state = state._finished()
        return Played(state, tuple(events), recorder.calls())

    def _swapped(
        self, side: str, p: Cell, q: Cell, chance: Chance, recorder: Recorder
    ) -> tuple[Self, list[Event]]:
        rows, setup = rows_of(self.m), self.setup
        self._check(rows, p, q)
        frost = None if self.frost is None else copy_of(self.frost)
        cascade = Cascade(from_rows(rows), frost, setup.kinds, setup.specials, chance, recorder)
        cascade.swap(p, q)
        state = self._scored(side, cascade)
        if state.stars and not self.stars:
            cascade.finale(self.moves_left or 0)
            state = self._scored(side, cascade)
        cascade.make_playable()
        if isinstance(cascade.events[-1], Stuck):
            state = replace(state, turns=state.turns.ended())
        return state, cascade.events

    def _finished(self) -> Self:
        if self.setup.plays_on:
            return replace(self, spare=self.moves_left)
        return replace(self, turns=self.turns.ended())

    def _check(self, rows: Rows, p: Cell, q: Cell) -> None:
        if not (self.m.es_interior(p) and self.m.es_interior(q)):
            raise Refused("That cell isn't on the board.")
        if not are_neighbours(p, q):
            raise Refused("Choose two gems that are side by side.")
        if HOLE in (self.m[p], self.m[q]):
            raise Refused("That cell isn't on the board.")
        if is_stone(self.m[p]) or is_stone(self.m[q]):
            raise Refused("Stones can't be swapped. Line up gems beside them.")
        if not is_legal(rows, p, q):
            raise Refused("That swap doesn't line up three gems.")

    def _scored(self, side: str, cascade: Cascade) -> Self:
        m, frost = cascade.m, cascade.frost
        waves = [event for event in cascade.events if isinstance(event, Cleared)]
        gained = sum(wave.points for wave in waves)
        if self.has_done_enough:
            return replace(self, m=m, frost=frost, for_fun=self.for_fun + gained)
        points = self.points | {side: self.points.get(side, 0) + gained}
        counts, earlier = self.counts, self.earlier
        if self.setup.level:
            counts = dict(sum(map(tally, waves), Counter(counts)))
        if self.setup.undo:
            earlier = (*earlier, (rows_of(self.m), self.points))[-MOST_UNDONE:]
        return replace(self, m=m, frost=frost, points=points, counts=counts, earlier=earlier)

    def _undone(self, recorder: Recorder) -> Self:
        if not self.earlier:
            raise Refused("There is no move to take back.")
        rows, points = self.earlier[-1]
        m = copy_of(self.m)
        lay_out(m, rows, recorder)
        return replace(self, m=m, points=points, earlier=self.earlier[:-1])
