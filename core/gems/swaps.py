"""Decides which swaps are legal: for moves, hints, bots and dead boards alike."""

from collections.abc import Iterator

from core.gems.blasts import sets_off
from core.gems.grid import Cell, Rows, neighbours, rows_of
from core.gems.obstacles import KEY, STONE
from core.gems.specials import ROW
from core.gems.strip import strip_of
from core.match3 import Match3


def legal_swaps(m: Match3) -> list[tuple[Cell, Cell]]:
    """Each legal swap once, with its upper or left cell first.

    >>> from core.gems.grid import from_rows
    >>> legal_swaps(from_rows([[1, 1, 2], [2, 3, 1]]))
    [((0, 2), (1, 2))]
    """
    return swaps_in(rows_of(m))


def swaps_in(rows: Rows) -> list[tuple[Cell, Cell]]:
    return sorted(set(_swaps(rows)))


def has_swap(rows: Rows) -> bool:
    return any(_swaps(rows))


def is_legal(rows: Rows, p: Cell, q: Cell) -> bool:
    p, q = sorted((p, q))
    top, left = max(0, p[0] - 2), max(0, p[1] - 2)
    near = [row[left : q[1] + 3] for row in rows[top : q[0] + 3]]  # a run can't depend on the rest
    if not (near and near[0]):
        return False
    return ((p[0] - top, p[1] - left), (q[0] - top, q[1] - left)) in _swaps(near)


def _swaps(rows: Rows) -> Iterator[tuple[Cell, Cell]]:
    """Every legal swap, some of them more than once."""
    kinds, down = strip_of(rows)
    for gap, source in _nearly_runs(kinds, down):
        f, c = p = divmod(gap, down)
        if kinds[gap] or (0 <= f < len(rows) and c < len(rows[0]) and rows[f][c] == KEY):
            q = divmod(source, down)
            yield (p, q) if gap < source else (q, p)
    yield from _of_specials(rows)


def _nearly_runs(kinds: list[int], down: int) -> Iterator[tuple[int, int]]:
    """Where two cells of a line are alike: the gap in it, and a third gem that is next to that."""
    for along, aside in (1, down), (down, 1):
        for i, kind in enumerate(kinds[: -2 * down]):
            if not kind:
                continue
            if kinds[i + along] == kind:  # side by side, with a gap at either end
                before, after = i - along, i + 2 * along
                for source in before - along, before - aside, before + aside:
                    if kinds[source] == kind != kinds[before]:
                        yield before, source
                for source in after + along, after - aside, after + aside:
                    if kinds[source] == kind != kinds[after]:
                        yield after, source
            elif kinds[i + 2 * along] == kind:
                between = i + along
                for source in between - aside, between + aside:
                    if kinds[source] == kind:
                        yield between, source


def _of_specials(rows: Rows) -> Iterator[tuple[Cell, Cell]]:
    for f, row in enumerate(rows):
        for c, piece in enumerate(row):
            if ROW < piece < STONE:
                for f2, c2 in neighbours((f, c)):
                    if 0 <= f2 < len(rows) and 0 <= c2 < len(row) and sets_off(piece, rows[f2][c2]):
                        yield min((f, c), (f2, c2)), max((f, c), (f2, c2))
