"""The levels, twelve to a world. `core.gems.drawing` has the legend of their boards."""
