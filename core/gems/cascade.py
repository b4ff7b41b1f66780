"""Resolves a swap: clear, fall, refill and look again, until the board is still."""

from core.chance import Chance
from core.game import Event
from core.gems.deal import shuffle
from core.gems.events import Cleared, Fell, Shuffled, Swapped
from core.gems.grid import Cell, Rows, rows_of
from core.gems.matches import find_matches
from core.gems.swaps import has_swap
from core.match3 import Match3
from core.recorder import Recorder

POINTS_PER_GEM = 10


def resolve(
    m: Match3, p: Cell, q: Cell, kinds: int, chance: Chance, recorder: Recorder
) -> list[Event]:
    """Play a legal swap on `m`, which ends full, still and playable."""
    recorder.call(m.intercanvia, p, q)
    events: list[Event] = [Swapped(p, q)]
    wave = 0
    while groups := find_matches(m):
        wave += 1
        recorder.next_group()
        cells = set().union(*groups)
        events.append(_clear(m, cells, wave, recorder))
        events.append(_fall(m, cells, kinds, chance, recorder))
    if not has_swap(m):
        recorder.next_group()
        rows = shuffle(rows_of(m), kinds, chance)
        lay_out(m, rows, recorder)
        events.append(Shuffled(tuple(map(tuple, rows))))
    return events


def lay_out(m: Match3, rows: Rows, recorder: Recorder) -> None:
    for f, row in enumerate(rows):
        for c, gem in enumerate(row):
            if m[f, c] != gem:
                recorder.assign(m, (f, c), gem)


def _clear(m: Match3, cells: set[Cell], wave: int, recorder: Recorder) -> Cleared:
    gems = tuple((f, c, m[f, c]) for f, c in sorted(cells))
    for f, c, _ in gems:
        recorder.assign(m, (f, c), 0)
    return Cleared(wave, gems, len(gems) * POINTS_PER_GEM * wave)


def _fall(m: Match3, holes: set[Cell], kinds: int, chance: Chance, recorder: Recorder) -> Fell:
    falls, new = [], []
    for c in sorted({c for _, c in holes}):
        floor = m.alçada - 1  # the lowest cell that has yet to get its gem
        for f in reversed(range(m.alçada)):
            if m[f, c]:
                if f != floor:
                    recorder.call(m.intercanvia, (f, c), (floor, c))
                    falls.append((c, f, floor))
                floor -= 1
        for f in range(floor, -1, -1):
            gem = chance.roll(kinds)
            recorder.assign(m, (f, c), gem)
            new.append((f, c, gem))
    return Fell(tuple(falls), tuple(new))
