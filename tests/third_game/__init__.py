"""Towers: a whole game, in a folder that nothing else knows of."""
