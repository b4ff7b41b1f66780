from peo import Peo


class PeoLlest(Peo):
    """A pawn that knows how near it is to winning."""

    def falten(self) -> int:
        """Return how many squares it has to go."""
        return self.ncaselles - self.casella

    def guanya_amb(self, dau: int) -> bool:
        """Say whether a roll would take it to the last square."""
        return dau >= self.falten()
