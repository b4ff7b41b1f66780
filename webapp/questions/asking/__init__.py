"""Asks questions around any game."""
