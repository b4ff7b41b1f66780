"""What a special gem clears: alone, swapped with another, and in a chain."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from core.gems.grid import Cell, Rows
from core.gems.obstacles import KEY, is_gem
from core.gems.specials import BOMB, COLOUR_BOMB, COLUMN, ROW, is_special, kind_of, power_of

Shape = Literal["row", "column", "bomb", "kind", "cross", "wide-cross", "big-bomb", "board"]

ALONE: dict[int, Shape] = {ROW: "row", COLUMN: "column", BOMB: "bomb"}
BY_BOMBS_SWAPPED: tuple[Shape, ...] = ("cross", "wide-cross", "big-bomb")


@dataclass(frozen=True)
class Blast:
    shape: Shape
    cell: Cell
    kind: int = 0  # the one that a colour bomb takes

    def reach(self, rows: Rows) -> set[Cell]:
        """The gems that it clears and the stones that it hits. It passes over keys and holes."""
        f0, c0 = self.cell
        return {
            (f, c)
            for f, row in enumerate(rows)
            for c, gem in enumerate(row)
            if 0 < gem < KEY and self._hits(abs(f - f0), abs(c - c0), gem)
        }

    def _hits(self, rows_away: int, columns_away: int, gem: int) -> bool:
        match self.shape:
            case "row":
                return rows_away == 0
            case "column":
                return columns_away == 0
            case "bomb":
                return rows_away <= 1 and columns_away <= 1
            case "kind":
                return kind_of(gem) == self.kind
            case "cross":
                return rows_away == 0 or columns_away == 0
            case "wide-cross":
                return rows_away <= 1 or columns_away <= 1
            case "big-bomb":
                return rows_away <= 2 and columns_away <= 2
            case "board":
                return True


def sets_off(a: int, b: int) -> bool:
    """Whether swapping two gems fires them, with no need for a run."""
    return (COLOUR_BOMB in (a, b) or (a > ROW and b > ROW)) and is_gem(a) and is_gem(b)


def charged(rows: Rows, p: Cell, q: Cell) -> tuple[tuple[int, int, int], ...]:
    """The gems that turn into the special with which a colour bomb was swapped."""
    special, other = sorted([rows[p[0]][p[1]], rows[q[0]][q[1]]])
    if other != COLOUR_BOMB or power_of(special) not in ALONE:
        return ()
    return tuple(
        (f, c, special)
        for f, row in enumerate(rows)
        for c, gem in enumerate(row)
        if kind_of(gem) == kind_of(special) and gem != special
    )


def of_swap(rows: Rows, p: Cell, q: Cell) -> tuple[Blast, set[Cell]] | None:
    """The blast of the gems just swapped into `p` and `q`, and the cells that it uses up."""
    a, b = rows[p[0]][p[1]], rows[q[0]][q[1]]
    if not sets_off(a, b):
        return None
    if a == b == COLOUR_BOMB:
        return Blast("board", q), {p, q}
    if a == COLOUR_BOMB:
        return Blast("kind", p, kind_of(b)), {p}
    if b == COLOUR_BOMB:
        return Blast("kind", q, kind_of(a)), {q}
    return Blast(BY_BOMBS_SWAPPED[(power_of(a) == BOMB) + (power_of(b) == BOMB)], q), {p, q}


def chain(rows: Rows, hit: set[Cell], spent: set[Cell]) -> tuple[list[Blast], set[Cell]]:
    """Fire every special that is hit, once, and those that it hits. Gives all that is reached."""
    blasts, cleared, newly_hit = [], hit | spent, hit - spent
    while specials := [(f, c) for f, c in newly_hit if is_special(rows[f][c])]:
        fired = [_alone(rows, cell) for cell in sorted(specials)]
        newly_hit = set().union(*(blast.reach(rows) for blast in fired)) - cleared
        blasts += fired
        cleared |= newly_hit
    return blasts, cleared


def _alone(rows: Rows, cell: Cell) -> Blast:
    gem = rows[cell[0]][cell[1]]
    if gem != COLOUR_BOMB:
        return Blast(ALONE[power_of(gem)], cell)
    counts = Counter(kind_of(gem) for row in rows for gem in row)
    return Blast("kind", cell, max(range(1, 10), key=lambda kind: counts[kind]))
