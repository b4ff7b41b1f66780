"""Lets a test draw its board, and what a swap should clear on it."""

from core.chance import Chance
from core.gems.events import Cleared
from core.gems.game import GemsSetup, GemsState, Swap
from core.gems.grid import from_rows
from core.turns import Turns


def board(drawing):
    """A `Match3` from rows of numbers. A dot is an empty cell."""
    lines = drawing.strip().replace(".", "0").splitlines()
    return from_rows([[int(gem) for gem in line.split()] for line in lines])


def game(drawing, moves=30, **options):
    """A game of one side and six kinds, on the board that is drawn."""
    m = board(drawing)
    setup = GemsSetup(m.alçada, m.amplada, 6, moves, **options)
    return GemsState(Turns.first(["blau"]), m, setup, moves, {})


def first_wave(drawing, p, q, **options):
    events = game(drawing, **options).play("blau", Swap(p, q), Chance("specials")).events
    return next(event for event in events if isinstance(event, Cleared))


def check_swap(drawings, p, q):
    """Swap on the board to the left of the bars, and compare with the result to their right."""
    left, right = zip(*(line.split("|") for line in drawings.strip().splitlines()), strict=True)
    wave = first_wave("\n".join(left), p, q)
    found = {(f, c): "x" for f, c, _ in wave.gems} | {(f, c): str(gem) for f, c, gem in wave.made}
    expected = [line.split() for line in right]
    width = len(expected[0])
    assert [[found.get((f, c), ".") for c in range(width)] for f in range(len(left))] == expected
    assert wave.points == 10 * len(wave.gems) == 10 * len(found)
    return wave
