"""Resolves a move: clear, fall, refill and look again, until the board is still."""

from dataclasses import dataclass, field

from core.chance import Chance
from core.game import Event
from core.gems.blasts import charged
from core.gems.deal import shuffle
from core.gems.events import Charged, Cleared, Fell, Finale, Shuffled, Stuck, Swapped
from core.gems.grid import Cell, Rows, neighbours, rows_of
from core.gems.matches import groups_in
from core.gems.obstacles import HOLE
from core.gems.specials import COLUMN, ROW, kind_of
from core.gems.swaps import has_swap
from core.gems.waves import wave_on
from core.match3 import Match3
from core.recorder import Recorder

# On a large board with few kinds, a cascade can feed itself for ever. So late refills
# complete no run, and if even that hasn't stilled the board, it is shuffled.
CALM_FROM_WAVE = 10
MOST_WAVES = 40
# A finale is only a show, so it is kept to a few seconds.
MOST_FINALE_BLASTS = 8
MOST_FINALE_WAVES = 5

FROST = "frost"  # its name in the recorded lines, where the board is `m`


@dataclass
class Cascade:
    """One move under way. It changes `m` and `frost` through the recorder, and keeps the events."""

    m: Match3
    frost: Match3 | None
    kinds: int
    specials: bool
    chance: Chance
    recorder: Recorder
    events: list[Event] = field(default_factory=list)

    def swap(self, p: Cell, q: Cell) -> None:
        """Play a legal swap, and every wave that follows."""
        self.recorder.call(self.m.intercanvia, p, q)
        self.events.append(Swapped(p, q))
        if turned := charged(rows_of(self.m), p, q):
            self._charge(turned)
        first = wave_on(rows_of(self.m), 1, self.specials, (p, q), self.frost)
        self._run(first, CALM_FROM_WAVE, MOST_WAVES)

    def finale(self, moves: int) -> None:
        """Turn a plain gem into a line gem for each spare move, and fire them all."""
        rows = rows_of(self.m)
        plain = [(f, c) for f, row in enumerate(rows) for c, gem in enumerate(row) if gem < ROW]
        lit = self.chance.shuffled(plain)[: min(moves, MOST_FINALE_BLASTS)]
        if not lit:
            return
        self.recorder.next_group()
        self.events.append(Finale(moves))
        self._charge(
            tuple((f, c, rows[f][c] + (ROW, COLUMN)[n % 2]) for n, (f, c) in enumerate(lit))
        )
        first = wave_on(rows_of(self.m), 1, self.specials, frost=self.frost, lit=lit)
        self._run(first, calm_from=1, most=MOST_FINALE_WAVES)

    def make_playable(self) -> None:
        """Shuffle a board that has no swap, or whose cascade was cut short."""
        rows = rows_of(self.m)
        if has_swap(rows) and not groups_in(rows):
            return
        if mixed := shuffle(rows, self.kinds, self.chance):
            self.recorder.next_group()
            lay_out(self.m, mixed, self.recorder)
            self.events.append(Shuffled(tuple(map(tuple, mixed))))
        else:
            self.events.append(Stuck())

    def _run(self, wave: Cleared | None, calm_from: int, most: int) -> None:
        # A key that has come home is never left there, however long the cascade has been.
        while wave and (wave.wave <= most or wave.keys):
            self.recorder.next_group()
            self._clear(wave)
            self._fall(calm=wave.wave >= calm_from)
            wave = wave_on(rows_of(self.m), wave.wave + 1, self.specials, frost=self.frost)

    def _charge(self, gems: tuple[tuple[int, int, int], ...]) -> None:
        for f, c, gem in gems:
            self.recorder.assign(self.m, (f, c), gem)
        self.events.append(Charged(gems))

    def _clear(self, wave: Cleared) -> None:
        for f, c, *_ in (*wave.gems, *wave.keys):
            self.recorder.assign(self.m, (f, c), 0)
        for f, c, piece in (*wave.stones, *wave.made):
            self.recorder.assign(self.m, (f, c), piece)
        for f, c, layers in wave.frost:
            self.recorder.about(FROST).assign(self.frost, (f, c), layers)
        self.events.append(wave)

    def _fall(self, calm: bool) -> None:
        falls, empty = [], []
        for c, column in enumerate(zip(*rows_of(self.m), strict=True)):
            if 0 not in column:
                continue
            places = [f for f in reversed(range(len(column))) if column[f] != HOLE]
            pieces = [f for f in places if column[f]]
            for start, end in zip(pieces, places, strict=False):
                if start != end:
                    self.recorder.call(self.m.intercanvia, (start, c), (end, c))
                    falls.append((c, start, end))
            empty += [(f, c) for f in places[len(pieces) :]]
        new = []
        for cell in empty:
            gem = self.chance.choice(self._harmless(cell)) if calm else self.chance.roll(self.kinds)
            self.recorder.assign(self.m, cell, gem)
            new.append((*cell, gem))
        self.events.append(Fell(tuple(falls), tuple(new)))

    def _harmless(self, cell: Cell) -> list[int]:
        """The kinds that its neighbours lack. None is above it yet, so four kinds leave one."""
        beside = {kind_of(max(0, self.m[other])) for other in neighbours(cell)}
        return [kind for kind in range(1, self.kinds + 1) if kind not in beside]


def lay_out(m: Match3, rows: Rows, recorder: Recorder) -> None:
    for f, row in enumerate(rows):
        for c, piece in enumerate(row):
            if m[f, c] != piece:
                recorder.assign(m, (f, c), piece)
