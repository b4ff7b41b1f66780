"""Carries out the course's own lines of Python, and nothing else, without `eval` or `exec`."""

from core.lab.prompt import Lab, Result

__all__ = ["Lab", "Result"]
