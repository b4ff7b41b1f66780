"""Marks the course's four exercises. `runner/` runs a pupil's code, and the rest judges it."""
