"""Builders, as the pages see it."""
