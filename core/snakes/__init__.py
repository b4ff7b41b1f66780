"""Snakes and ladders as a whole game, on top of `PartidaSE`."""

from core.snakes.rules import Rules

__all__ = ["Rules"]
