"""Lets a test draw its board."""

from core.gems.grid import from_rows


def board(drawing):
    """A `Match3` from rows of numbers. A dot is an empty cell."""
    lines = drawing.strip().replace(".", "0").splitlines()
    return from_rows([[int(gem) for gem in line.split()] for line in lines])
