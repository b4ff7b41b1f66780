class Peo:
    """A pawn on a board. It starts on square 1."""

    def __init__(self, ncaselles: int) -> None:
        self.ncaselles = ncaselles
        self.casella = 1

    def mou(self, dau: int) -> None:
        """Advance, no further than the last square."""
        self.casella = min(self.casella + dau, self.ncaselles)
