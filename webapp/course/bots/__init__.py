"""Watching a bot play, and its ladder of house bots."""
