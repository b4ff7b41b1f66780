"""The games: their interface, their registry, and a folder for each."""
