"""Resolves a move: clear, fall, refill and look again, until the board is still."""

from collections.abc import Collection

from core.chance import Chance
from core.game import Event
from core.gems.blasts import charged
from core.gems.deal import shuffle
from core.gems.events import Charged, Cleared, Fell, Finale, Shuffled, Stuck, Swapped
from core.gems.grid import Cell, Rows, copy_of, from_rows, neighbours
from core.gems.obstacles import HOLE, has_obstacles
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


class Cascade:
    """One move under way: a new `m` and `frost`, changed through the recorder, and its events."""

    def __init__(
        self,
        rows: Rows,
        frost: Match3 | None,
        kinds: int,
        specials: bool,
        chance: Chance,
        recorder: Recorder,
    ) -> None:
        self.m = from_rows(rows)
        self.rows = [list(row) for row in rows]  # kept like `m`, which is slow to read cell by cell
        self.frost = None if frost is None else copy_of(frost)
        self.kinds, self.specials, self.chance, self.recorder = kinds, specials, chance, recorder
        self.events: list[Event] = []
        self._obstructed = has_obstacles(rows)
        self._cut_short = False

    def swap(self, p: Cell, q: Cell) -> None:
        """Play a legal swap, and every wave that follows."""
        self._exchange(p, q)
        self.events.append(Swapped(p, q))
        if turned := charged(self.rows, p, q):
            self._charge(turned)
        self._run(self._wave(1, swap=(p, q)), CALM_FROM_WAVE, MOST_WAVES)

    def finale(self, moves: int) -> None:
        """Turn a plain gem into a line gem for each spare move, and fire them all."""
        rows = self.rows
        plain = [(f, c) for f, row in enumerate(rows) for c, gem in enumerate(row) if gem < ROW]
        lit = self.chance.shuffled(plain)[: min(moves, MOST_FINALE_BLASTS)]
        if not lit:
            return
        self.recorder.next_group()
        self.events.append(Finale(moves))
        self._charge(
            tuple((f, c, rows[f][c] + (ROW, COLUMN)[n % 2]) for n, (f, c) in enumerate(lit))
        )
        self._run(self._wave(1, lit=lit), calm_from=1, most=MOST_FINALE_WAVES)

    def make_playable(self) -> bool:
        """Shuffle a board that has no swap, or whose cascade was cut short. False if stuck."""
        if has_swap(self.rows) and not self._cut_short:
            return True
        if mixed := shuffle(self.rows, self.kinds, self.chance):
            self.recorder.next_group()
            lay_out(self.m, mixed, self.recorder)
            self.rows = mixed
            self.events.append(Shuffled(tuple(map(tuple, mixed))))
        else:
            self.events.append(Stuck())
        return mixed is not None

    def _run(self, wave: Cleared | None, calm_from: int, most: int) -> None:
        # A key that has come home is never left there, however long the cascade has been.
        while wave and (wave.wave <= most or wave.keys):
            self.recorder.next_group()
            self._clear(wave)
            self._fall(calm=wave.wave >= calm_from)
            wave = self._wave(wave.wave + 1)
        self._cut_short = wave is not None

    def _wave(
        self, number: int, swap: tuple[Cell, Cell] | None = None, lit: Collection[Cell] = ()
    ) -> Cleared | None:
        return wave_on(self.rows, number, self.specials, swap, self.frost, lit, self._obstructed)

    def _charge(self, gems: tuple[tuple[int, int, int], ...]) -> None:
        for f, c, gem in gems:
            self._put(f, c, gem)
        self.events.append(Charged(gems))

    def _clear(self, wave: Cleared) -> None:
        for f, c, _ in wave.gems:
            self._put(f, c, 0)
        for f, c in wave.keys:
            self._put(f, c, 0)
        for f, c, piece in (*wave.stones, *wave.made):
            self._put(f, c, piece)
        for f, c, layers in wave.frost:
            self.recorder.about(FROST).assign(self.frost, (f, c), layers)
        self.events.append(wave)

    def _fall(self, calm: bool) -> None:
        falls, empty = [], []
        for c, column in enumerate(zip(*self.rows, strict=True)):
            if 0 not in column:
                continue
            gaps = []  # the empty cells so far, the lowest first
            for f in reversed(range(len(column))):
                if not column[f]:
                    gaps.append(f)
                elif gaps and column[f] != HOLE:
                    floor = gaps.pop(0)
                    self._exchange((f, c), (floor, c))
                    falls.append((c, f, floor))
                    gaps.append(f)
            empty += [(f, c) for f in gaps]
        new = []
        for f, c in empty:
            gem = self.chance.choice(self._harmless(f, c)) if calm else self.chance.roll(self.kinds)
            self._put(f, c, gem)
            new.append((f, c, gem))
        self.events.append(Fell(tuple(falls), tuple(new)))

    def _harmless(self, f: int, c: int) -> list[int]:
        """The kinds that its neighbours lack. None is above it yet, so four kinds leave one."""
        beside = {kind_of(max(0, self.m[other])) for other in neighbours((f, c))}
        return [kind for kind in range(1, self.kinds + 1) if kind not in beside]

    def _put(self, f: int, c: int, piece: int) -> None:
        self.recorder.assign(self.m, (f, c), piece)
        self.rows[f][c] = piece

    def _exchange(self, p: Cell, q: Cell) -> None:
        self.recorder.call(self.m.intercanvia, p, q)
        (f, c), (f2, c2) = p, q
        self.rows[f][c], self.rows[f2][c2] = self.rows[f2][c2], self.rows[f][c]


def lay_out(m: Match3, rows: Rows, recorder: Recorder) -> None:
    for f, row in enumerate(rows):
        for c, piece in enumerate(row):
            if m[f, c] != piece:
                recorder.assign(m, (f, c), piece)
