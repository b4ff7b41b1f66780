"""Turns and scores of match-3, played on a real `Match3`."""

from dataclasses import dataclass, replace
from math import ceil

from core.chance import Chance
from core.game import Event, Move, Played, Refused, Setup, State
from core.gems.cascade import lay_out, resolve
from core.gems.deal import deal
from core.gems.events import Cleared
from core.gems.grid import Cell, are_neighbours, from_rows, rows_of
from core.gems.swaps import is_legal, legal_swaps
from core.match3 import Match3
from core.recorder import Recorder
from core.turns import Turns


@dataclass(frozen=True)
class Swap(Move):
    p: Cell
    q: Cell


@dataclass(frozen=True)
class GemsSetup(Setup):
    height: int = 8
    width: int = 8
    kinds: int = 6
    moves: int | None = 30  # None leaves the ending to someone else, such as a clock

    def start(self, turns: Turns, chance: Chance) -> Played:
        recorder = Recorder("m")
        m = recorder.create(Match3, self.height, self.width)
        lay_out(m, deal(self.height, self.width, self.kinds, chance), recorder)
        return Played(GemsState(turns, m, self, self.laps(turns), {}), (), recorder.calls())

    def laps(self, turns: Turns) -> int | None:
        """Sides that share a board share out the moves that are left, in whole laps."""
        if self.moves is None:
            return None
        if self.moves <= turns.number and turns.to_move == turns.sides:
            return turns.lap
        after_this_lap = max(0, self.moves - turns.number - len(turns.to_move))
        return turns.lap + 1 + ceil(after_this_lap / len(turns.sides))

    def record_key(self) -> str:
        return f"gems {self.height}x{self.width} {self.kinds} {self.moves}"


@dataclass(frozen=True)
class GemsState(State):
    m: Match3
    setup: GemsSetup
    laps: int | None
    points: dict[str, int]

    @property
    def moves_left(self) -> int | None:
        if self.laps is None:
            return None
        later_laps = self.laps - self.turns.lap - 1
        return later_laps * len(self.turns.sides) + len(self.turns.to_move)

    def legal_moves(self) -> list[Move]:
        return [] if self.turns.over else [Swap(p, q) for p, q in legal_swaps(self.m)]

    def scores(self) -> dict[str, int]:
        return {side: self.points.get(side, 0) for side in self.turns.sides}

    def play(self, side: str, move: Move, chance: Chance) -> Played:
        turns = self.turns_after(side, move)
        m, points = self.m, self.points
        recorder = Recorder("m")
        events: list[Event] = []
        if isinstance(move, Swap):
            self._check(move)
            m = from_rows(rows_of(m))
            events = resolve(m, move.p, move.q, self.setup.kinds, chance, recorder)
            won = sum(event.points for event in events if isinstance(event, Cleared))
            points = points | {side: points.get(side, 0) + won}
        same_sides = turns.sides == self.turns.sides
        laps = self.laps if same_sides or turns.over else self.setup.laps(turns)
        if turns.lap == laps:
            turns = turns.ended()
        state = replace(self, turns=turns, m=m, laps=laps, points=points)
        return Played(state, tuple(events), recorder.calls())

    def _check(self, swap: Swap) -> None:
        if not (self.m.es_interior(swap.p) and self.m.es_interior(swap.q)):
            raise Refused("That cell isn't on the board.")
        if not are_neighbours(swap.p, swap.q):
            raise Refused("Choose two gems that are side by side.")
        if not is_legal(self.m, swap.p, swap.q):
            raise Refused("That swap doesn't line up three gems.")
