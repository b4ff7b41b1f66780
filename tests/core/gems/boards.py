"""Lets a test draw its board."""

from core.gems.game import GemsSetup, GemsState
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
