"""Questions in play, as the pages see them: their options, words and results."""
