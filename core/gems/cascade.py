"""Resolves a swap: clear, fall, refill and look again, until the board is still."""

from core.chance import Chance
from core.game import Event
from core.gems.blasts import charged
from core.gems.deal import shuffle
from core.gems.events import Charged, Cleared, Fell, Shuffled, Swapped
from core.gems.grid import Cell, Rows, rows_of
from core.gems.specials import kind_of
from core.gems.swaps import has_swap
from core.gems.waves import wave_on
from core.match3 import Match3
from core.recorder import Recorder

# On a large board with few kinds, a cascade can feed itself for ever. So late refills
# complete no run, and if even that hasn't stilled the board, it is shuffled.
CALM_FROM_WAVE = 10
MOST_WAVES = 40


def resolve(
    m: Match3, p: Cell, q: Cell, kinds: int, specials: bool, chance: Chance, recorder: Recorder
) -> list[Event]:
    """Play a legal swap on `m`, which ends full, still and playable."""
    recorder.call(m.intercanvia, p, q)
    events: list[Event] = [Swapped(p, q)]
    rows = rows_of(m)  # reading the board is a move's dearest part, so it is done once a wave
    if turned := charged(rows, p, q):
        for f, c, gem in turned:
            recorder.assign(m, (f, c), gem)
        events.append(Charged(turned))
        rows = rows_of(m)
    wave = wave_on(rows, 1, specials, (p, q))
    while wave and wave.wave <= MOST_WAVES:
        recorder.next_group()
        _clear(m, wave, recorder)
        events += wave, _fall(m, wave, kinds, chance, recorder)
        rows = rows_of(m)
        wave = wave_on(rows, wave.wave + 1, specials)
    if wave or not has_swap(rows):
        recorder.next_group()
        rows = shuffle(rows, kinds, chance)
        lay_out(m, rows, recorder)
        events.append(Shuffled(tuple(map(tuple, rows))))
    return events


def lay_out(m: Match3, rows: Rows, recorder: Recorder) -> None:
    for f, row in enumerate(rows):
        for c, gem in enumerate(row):
            if m[f, c] != gem:
                recorder.assign(m, (f, c), gem)


def _clear(m: Match3, wave: Cleared, recorder: Recorder) -> None:
    for f, c, _ in wave.gems:
        recorder.assign(m, (f, c), 0)
    for f, c, gem in wave.made:
        recorder.assign(m, (f, c), gem)


def _fall(m: Match3, wave: Cleared, kinds: int, chance: Chance, recorder: Recorder) -> Fell:
    falls, holes = [], []
    for c in sorted({c for _, c, _ in wave.gems}):
        floor = m.alçada - 1  # the lowest cell that has yet to get its gem
        for f in reversed(range(m.alçada)):
            if m[f, c]:
                if f != floor:
                    recorder.call(m.intercanvia, (f, c), (floor, c))
                    falls.append((c, f, floor))
                floor -= 1
        holes += [(f, c) for f in range(floor, -1, -1)]
    new, calm = [], wave.wave >= CALM_FROM_WAVE
    for f, c in holes:
        gem = chance.choice(_harmless(m, f, c, kinds)) if calm else chance.roll(kinds)
        recorder.assign(m, (f, c), gem)
        new.append((f, c, gem))
    return Fell(tuple(falls), tuple(new))


def _harmless(m: Match3, f: int, c: int, kinds: int) -> list[int]:
    """The kinds that differ from a hole's three neighbours. Four kinds always leave one."""
    beside = {kind_of(max(0, m[cell])) for cell in ((f + 1, c), (f, c - 1), (f, c + 1))}
    return [kind for kind in range(1, kinds + 1) if kind not in beside]
