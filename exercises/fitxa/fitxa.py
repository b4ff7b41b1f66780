class Fitxa:
    """A token, with its colour and its square."""

    def __init__(self, color: str) -> None:
        self.color = color
        self.casella = 1

    def avanca(self, dau: int) -> None:
        """Advance as many squares as the die shows."""
        self.casella = self.casella + dau
