"""The dragon, as the pages see it."""
