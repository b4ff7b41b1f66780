"""Reads exercises and marks them. `runner/` runs a pupil's code, and the rest judges it."""
