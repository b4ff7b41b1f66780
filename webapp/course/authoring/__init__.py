"""A teacher's own exercises."""
