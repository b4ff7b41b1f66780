"""Chance whose draws a test chooses."""

from core.chance import Chance


class Loaded(Chance):
    """Gives the chosen draws first, and seeded ones after them."""

    def __init__(self, *draws):
        super().__init__("loaded")
        self.unused = list(draws)

    def roll(self, faces):
        return self.unused.pop(0) if self.unused else super().roll(faces)
