class Fila:
    """A row of gems."""

    def __init__(self, joies: list[int]) -> None:
        self.__joies = list(joies)

    def __getitem__(self, i: int) -> int:
        """Return the gem at an index, or -1 if that is outside the row."""
        if 0 <= i < len(self.__joies):
            return self.__joies[i]
        return -1

    def __setitem__(self, i: int, joia: int) -> None:
        """Put a gem at an index."""
        self.__joies[i] = joia

    def __len__(self) -> int:
        """Return how many gems there are."""
        return len(self.__joies) - self.__joies.count(0)
