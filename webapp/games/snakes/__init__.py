"""Snakes and ladders on the page, with its editor and its odds."""
