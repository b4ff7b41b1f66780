"""Questions: in play around any game, in packs, and in files."""
