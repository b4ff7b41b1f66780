"""The files that questions come in, and go out in."""
