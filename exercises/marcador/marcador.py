class Marcador:
    """The score of a game of gems."""

    def __init__(self) -> None:
        self.__punts = 0

    def punts(self) -> int:
        """Return the points so far."""
        return self.__punts

    def anota(self, joies: int, onada: int) -> None:
        """Add the points for the gems of one wave."""
        self.__punts = self.__punts + joies * 10 * onada
