"""A class's list: reading it, and printing it as cards."""
