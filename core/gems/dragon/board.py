"""One pupil's board in a fight: their points are the harm that they do, and things land on it."""

from dataclasses import dataclass, replace
from typing import Self

from core.chance import Chance
from core.game import Event, Move, Played, Sent
from core.gems.cascade import FROST, lay_out
from core.gems.dragon.dragons import Trick
from core.gems.dragon.harm import harm_of
from core.gems.events import Cleared
from core.gems.game import GemsState, Swap
from core.gems.grid import Cell, Rows, copy_of
from core.gems.obstacles import STONE, is_stone
from core.gems.specials import BOMB, COLUMN, ROW, is_special
from core.gems.swaps import swaps_in
from core.gems.waves import foresee
from core.recorder import Recorder

MOST_STONES = 8
MOST_SPECIALS = 3  # a board that has so many takes no gift, since nobody seems to be using them
THANKED_FOR = 2  # swaps, after which a gift is no longer news


@dataclass(frozen=True)
class Strike(Swap):
    """A swap, with how the dragon stood when it was made."""

    weak: int
    times: float = 1


@dataclass(frozen=True)
class Breath(Sent):
    stones: int
    frost: int  # rows


@dataclass(frozen=True)
class Gift(Sent):
    giver: str


@dataclass(frozen=True)
class Landed(Event):
    """A breath or a gift has changed these cells."""

    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Present:
    giver: str
    gem: int
    turn: int  # at which it came


@dataclass(frozen=True)
class DragonBoard(GemsState):
    """Whatever lands leaves every legal swap legal, so one that is on its way is never refused."""

    trick: Trick = "naps"
    received: int = 0  # breaths and gifts
    present: Present | None = None  # the latest

    @property
    def new_present(self) -> Present | None:
        is_new = self.present and self.turns.number - self.present.turn < THANKED_FOR
        return self.present if is_new else None

    @property
    def takes_a_gift(self) -> bool:
        return sum(is_special(piece) for row in self.rows for piece in row) < MOST_SPECIALS

    def best_against(self, weak: int) -> Swap:
        """Return the swap whose first wave does the most harm."""

        def harm(swap: Swap) -> list[int]:
            wave = foresee(self.rows, swap.p, swap.q, self.setup.specials, self.frost)
            return harm_of(swap, [wave], weak, self.trick)

        return max((Swap(*cells) for cells in swaps_in(self.rows)), key=harm)

    def play(self, side: str, move: Move, chance: Chance) -> Played[Self]:
        # If the same gems fell on every board, as in a race, the class's luck wouldn't even out.
        chance = chance.own(self.turns.sides[0])
        played = super().play(side, move, chance)
        match move:
            case Strike():
                return self._as_harm(side, move, played)
            case Breath():
                return self._breathed_on(move, chance)
            case Gift(giver):
                return self._given(giver, chance)
        return played

    def _as_harm(self, side: str, strike: Strike, played: Played[Self]) -> Played[Self]:
        """Score a swap by its harm, in place of the usual points."""
        waves = [event for event in played.events if isinstance(event, Cleared)]
        usual = harm_of(strike, waves, strike.weak, self.trick)
        harms = [round(strike.times * harm) for harm in usual]
        events = tuple(
            replace(event, points=harms[event.wave - 1]) if isinstance(event, Cleared) else event
            for event in played.events
        )
        points = {side: self.points.get(side, 0) + sum(harms)}
        return Played(replace(played.state, points=points), events, played.calls)

    def _breathed_on(self, breath: Breath, chance: Chance) -> Played[Self]:
        """Drop stones, up to a limit, and put new frost in place of the old."""
        recorder, m, frost = Recorder("m"), copy_of(self.m), self.frost
        room_for = MOST_STONES - sum(is_stone(piece) for row in self.rows for piece in row)
        cells = _out_of_the_way(self.rows, min(breath.stones, room_for), chance)
        for cell in cells:
            recorder.assign(m, cell, STONE + 1)
        if frost is not None:
            frost, top = copy_of(frost), chance.roll(m.alçada - breath.frost + 1) - 1
            band = range(top, top + breath.frost)
            layers = [[int(f in band)] * m.amplada for f in range(m.alçada)]
            lay_out(frost, layers, recorder.about(FROST))
            cells += [(f, c) for f in band for c in range(m.amplada)]
        state = replace(self, m=m, frost=frost, received=self.received + 1)
        return Played(state, (Landed(tuple(cells)),), recorder.calls())

    def _given(self, giver: str, chance: Chance) -> Played[Self]:
        """Make a plain gem special. It keeps its kind, so the board stays still."""
        recorder, m = Recorder("m"), copy_of(self.m)
        cell = chance.choice(_plain(self.rows))
        gem = chance.choice((ROW, COLUMN, BOMB)) + m[cell]
        recorder.assign(m, cell, gem)
        present = Present(giver, gem, self.turns.number)
        state = replace(self, m=m, present=present, received=self.received + 1)
        return Played(state, (Landed((cell,)),), recorder.calls())


def _plain(rows: Rows) -> list[Cell]:
    return [(f, c) for f, row in enumerate(rows) for c, gem in enumerate(row) if gem < ROW]


def _out_of_the_way(rows: Rows, count: int, chance: Chance) -> list[Cell]:
    """Choose up to `count` plain gems that can turn to stone without spoiling any legal swap."""
    rows, legal = [list(row) for row in rows], swaps_in(rows)
    swapped = {cell for swap in legal for cell in swap}
    chosen: list[Cell] = []
    for f, c in chance.shuffled(cell for cell in _plain(rows) if cell not in swapped):
        if len(chosen) >= count:
            break
        gem, rows[f][c] = rows[f][c], STONE + 1
        if swaps_in(rows) == legal:
            chosen.append((f, c))
        else:
            rows[f][c] = gem
    return chosen
