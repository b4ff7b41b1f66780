"""Turns a game or a lab into a doctest file that any correct student's modules pass."""

from core.export.labs import doctest_of_lab

__all__ = ["doctest_of_lab"]
