"""Games in which a pupil's function makes the moves, and tournaments between such functions."""
