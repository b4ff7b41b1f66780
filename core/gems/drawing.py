"""Reads the board of a level from its drawing, a character to a cell.

    .  any gem             o  a stone that takes one hit      -  a row gem
    1  that gem, 1 to 7    O  a stone that takes two          |  a column gem
    #  a hole              k  a key                           *  a bomb
                                                              @  a colour bomb

If there is frost, a second drawing stands to the right, with its thickness: 1, 2 or a dot.
"""

from collections.abc import Mapping, Sequence

from core.gems.grid import Rows
from core.gems.obstacles import HOLE, KEY, STONE, keys_home
from core.gems.specials import BOMB, COLOUR_BOMB, COLUMN, ROW

PIECES = {
    ".": 0,
    **{str(kind): kind for kind in range(1, 8)},
    **{"-": ROW, "|": COLUMN, "*": BOMB, "@": COLOUR_BOMB},
    **{"o": STONE + 1, "O": STONE + 2, "k": KEY, "#": HOLE},
}
LAYERS = {".": 0, "#": 0, "1": 1, "2": 2}


def split(drawing: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The lines of the pieces, and those of the frost. Raises `ValueError` if it is badly drawn.

    >>> split('''
    ...     .k.#   ...#
    ...     ..o.   12..
    ... ''')
    (('.k.#', '..o.'), ('...#', '12..'))
    >>> split(".x.")
    Traceback (most recent call last):
    ValueError: row 1, column 2 has 'x', which is none of . 1 2 3 4 5 6 7 - | * @ o O k #
    """
    lines = [line.split() for line in drawing.strip().splitlines()]
    if not lines or len(lines[0]) > 2:
        raise ValueError("draw the pieces, with no spaces between them, and then any frost")
    widths = [len(lines[0][0])] * len(lines[0])
    for f, line in enumerate(lines, 1):
        if [len(part) for part in line] != widths:
            wanted = " and then ".join(map(str, widths))
            raise ValueError(f"row {f} should have {wanted} cells, but is {' '.join(line)!r}")
    pieces, frost = tuple(line[0] for line in lines), tuple(it for _, *rest in lines for it in rest)
    rows = pieces_in(pieces)
    for f, c in keys_home(rows):
        raise ValueError(f"row {f + 1}, column {c + 1} has a key that is at the bottom already")
    for f, row in enumerate(layers_in(frost)):
        for c, layers in enumerate(row):
            if layers and rows[f][c] == HOLE:
                raise ValueError(f"row {f + 1}, column {c + 1} has frost in a hole")
    return pieces, frost


def pieces_in(lines: Sequence[str]) -> Rows:
    """As `deal_around` takes them: a gem whose kind is left to chance has none yet."""
    return _read(lines, PIECES)


def layers_in(lines: Sequence[str]) -> Rows:
    return _read(lines, LAYERS)


def _read(lines: Sequence[str], legend: Mapping[str, int]) -> Rows:
    for f, line in enumerate(lines, 1):
        for c, mark in enumerate(line, 1):
            if mark not in legend:
                known = " ".join(legend)
                raise ValueError(f"row {f}, column {c} has {mark!r}, which is none of {known}")
    return [[legend[mark] for mark in line] for line in lines]
