"""A board's kinds in one flat list, which is much quicker to search for lines than its rows."""

from core.gems.grid import Rows
from core.gems.specials import kind_of


def strip_of(rows: Rows) -> tuple[list[int], int]:
    """The kinds, and the step that goes one row down. `divmod(index, down)` gives back a cell.

    A 0 ends each row, so that no line wraps round an edge. Two rows of them end the board, so that
    looking past the bottom, or past the top with a negative index, finds nothing.

    >>> strip_of([[1, 32], [51, 4]])
    ([1, 2, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0], 3)
    """
    pieces, down = [], len(rows[0]) + 1
    for row in rows:
        pieces += row
        pieces.append(0)
    kinds = [piece if piece < 10 else kind_of(piece) for piece in pieces]
    return kinds + [0] * 2 * down, down
