"""The board of snakes and ladders."""


class TaulerSE:
    """Squares 1 to `ncaselles`, some of them joined by a snake or a ladder.

    >>> t = TaulerSE(64)
    >>> t.afegir_escala(3, 17)
    >>> t.afegir_serp(11, 25)
    >>> t[3], t[25], t[11], t.nombre_se()
    (17, 11, 0, 2)
    """

    def __init__(self, ncaselles: int) -> None:
        if not isinstance(ncaselles, int):
            raise TypeError(f"ncaselles must be a whole number, not {ncaselles!r}")
        if ncaselles < 1:
            raise ValueError(f"ncaselles must be at least 1, not {ncaselles}")
        self.ncaselles = ncaselles
        # From a ladder's foot or a snake's head to the square where it leads.
        self.__salts: dict[int, int] = {}

    def nombre_se(self) -> int:
        """How many snakes and ladders there are."""
        return len(self.__salts)

    def afegir_escala(self, ci: int, cf: int) -> None:
        """Add a ladder that climbs from `ci` to `cf`."""
        self.__check_ends(ci, cf)
        self.__salts[ci] = cf

    def afegir_serp(self, ci: int, cf: int) -> None:
        """Add a snake with its tail on `ci` and its head on `cf`."""
        self.__check_ends(ci, cf)
        self.__salts[cf] = ci

    def __getitem__(self, i: int) -> int:
        """Where the snake or ladder on square `i` leads, or 0 if none starts there."""
        self.__check_square(i)
        return self.__salts.get(i, 0)

    def __check_square(self, i: int) -> None:
        if not isinstance(i, int):
            raise TypeError(f"a square is a whole number, not {i!r}")
        if not 1 <= i <= self.ncaselles:
            raise IndexError(f"square {i} is not between 1 and {self.ncaselles}")

    def __check_ends(self, ci: int, cf: int) -> None:
        if not (isinstance(ci, int) and isinstance(cf, int)):
            raise TypeError(f"squares are whole numbers, not {ci!r} and {cf!r}")
        if not 1 <= ci < cf <= self.ncaselles:
            raise ValueError(f"1 <= ci < cf <= {self.ncaselles} fails for ci={ci}, cf={cf}")
