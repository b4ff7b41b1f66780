"""The examples of the how-to-play page. The real rules work out what each one clears."""

from dataclasses import dataclass

from core.gems.grid import Cell, Rows
from core.gems.waves import foresee
from webapp.web.language import N_


@dataclass(frozen=True)
class Example:
    words: str
    before: Rows
    swap: tuple[Cell, Cell]
    after: Rows  # 0 where a gem has gone


def _example(words: str, placed: dict[Cell, int], swap: tuple[Cell, Cell]) -> Example:
    """On a board that has no run, and no gem of kind 1 but those that are placed."""
    before = [[placed.get((f, c), 2 + (2 * f + c) % 5) for c in range(7)] for f in range(7)]
    wave = foresee(before, *swap, specials=True)
    (p, q), gone = swap, {(f, c): 0 for f, c, _ in wave.gems}
    changes = {p: before[q[0]][q[1]], q: before[p[0]][p[1]]} | gone
    changes |= {(f, c): gem for f, c, gem in wave.made}
    after = [[changes.get((f, c), gem) for c, gem in enumerate(r)] for f, r in enumerate(before)]
    return Example(words, before, swap, after)


_DOWN = (2, 3), (3, 3)
_THREE = {(2, 3): 1, (3, 2): 1, (3, 4): 1}
_ELBOW = {(2, 3): 1, (3, 1): 1, (3, 2): 1, (4, 3): 1, (5, 3): 1}

_MAKING = [
    (N_("Swap two neighbours to line up three of a kind."), _THREE),
    (N_("Four in a line leave a line gem."), _THREE | {(3, 1): 1}),
    (N_("An L, a T or a + leaves a bomb."), _ELBOW),
    (N_("Five in a line leave a colour bomb."), _THREE | {(3, 1): 1, (3, 5): 1}),
]
_FIRING = [
    (N_("Match a line gem to clear its row or its column."), _THREE | {(2, 3): 11}),
    (N_("Match a bomb to clear the gems around it."), _THREE | {(2, 3): 31}),
    (N_("Swap a colour bomb with a gem to clear all of that kind."), {(2, 3): 40}),
    (N_("A special that is caught in a blast fires too."), _THREE | {(2, 3): 11, (3, 6): 24}),
]
_COMBINING = [
    (N_("Two line gems clear a row and a column."), {(2, 3): 11, (3, 3): 21}),
    (N_("A line gem and a bomb clear three rows and three columns."), {(2, 3): 11, (3, 3): 31}),
    (N_("Two bombs clear five by five."), {(2, 3): 31, (3, 3): 31}),
    (N_("A colour bomb copies a special onto every gem of its kind."), {(2, 3): 40, (3, 3): 36}),
    (N_("Two colour bombs clear the board."), {(2, 3): 40, (3, 3): 40}),
]


def chapters() -> dict[str, list[Example]]:
    titled = {
        N_("Make matches"): _MAKING,
        N_("Fire the specials"): _FIRING,
        N_("Swap two specials"): _COMBINING,
    }
    return {
        title: [_example(words, placed, _DOWN) for words, placed in examples]
        for title, examples in titled.items()
    }
