from peo import Peo


class PeoSaltador(Peo):
    """A pawn that takes snakes and ladders."""

    def __init__(self, ncaselles: int, salts: dict[int, int]) -> None:
        super().__init__(ncaselles)
        self.__salts = salts

    def mou(self, dau: int) -> None:
        """Advance, and then take any snake or ladder."""
        super().mou(dau)
        if self.casella in self.__salts:
            self.casella = self.__salts[self.casella]
