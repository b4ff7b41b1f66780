"""Reads and writes the files that teachers keep their questions in."""
