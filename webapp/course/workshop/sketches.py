"""Draws the boards of a trace. They come from a pupil's browser, so they may have any shape."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.marking.runner.observing import MOST_SIDE, MOST_SQUARES, Picture, ScriptBoard
from core.marking.runner.plain_boards import MOST_TOKENS, Sketch
from webapp.course.workshop.pictures import (
    LOOKS,
    Gems,
    Snakes,
    at_one_scale,
    differences,
    picture_of,
)


def pictures_of(sketches: Sequence[Sketch | None]) -> Iterator[tuple[str, Gems | Snakes | None]]:
    """Yield the name and picture of each but the first, marking what has just changed."""
    for earlier, sketch in pairwise(sketches):
        if not (sketch and (now := _read(sketch))):
            yield "", None
            continue
        subject, board = now
        was = _read(earlier) if earlier and earlier.name == sketch.name else None
        marked = differences(was[1], board) if was else []
        # A jump is drawn as one. It only needs a mark if it leads nowhere on the board.
        ends = {str(n) for n in range(1, subject.squares + 1)}
        jumps = {subject.square(start): end for start, end in sketch.jumps}
        marked = [it for it in marked if it not in jumps]
        marked += [square for square, end in jumps.items() if end not in ends]
        yield sketch.name, at_one_scale([picture_of(subject, board, marked)])[0]


def _read(sketch: Sketch) -> tuple[ScriptBoard, Picture] | None:
    if any(rows := [row[:MOST_SIDE] for row in sketch.rows[:MOST_SIDE]]):
        gems = ScriptBoard("m", height=len(rows), width=max(map(len, rows)))
        whole = [[*row, *[""] * (gems.width - len(row))] for row in rows]
        cells = ((f, c, gem) for f, row in enumerate(whole) for c, gem in enumerate(row))
        return gems, {gems.cell(f, c): gem for f, c, gem in cells}
    if not 1 < sketch.squares <= MOST_SQUARES:
        return None
    tokens = dict(sketch.tokens[:MOST_TOKENS])
    spare = (colour for colour in LOOKS if colour not in tokens)  # for a name that is no colour
    at = {name if name in LOOKS else next(spare): square for name, square in tokens.items()}
    snakes = ScriptBoard("p", sketch.squares, tuple(at))
    board = {snakes.square(start): end for start, end in sketch.jumps}
    return snakes, board | {snakes.token(colour): square for colour, square in at.items()}
