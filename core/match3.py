"""The board of a match-3 game."""

Posicio = tuple[int, int]


class Match3:
    """A grid of gems. A gem is a positive integer, and 0 is an empty position.

    >>> m = Match3(4, 5)
    >>> m[0, 0] = 5
    >>> m.intercanvia((0, 0), (1, 4))
    >>> m[0, 0], m[1, 4], m[9, 9], len(m)
    (0, 5, -1, 1)
    """

    def __init__(self, alçada: int, amplada: int) -> None:
        if not (isinstance(alçada, int) and isinstance(amplada, int)):
            raise TypeError(f"the sizes must be whole numbers, not {alçada!r} and {amplada!r}")
        if alçada < 1 or amplada < 1:
            raise ValueError(f"the sizes must be positive, not {alçada} and {amplada}")
        self.alçada = alçada
        self.amplada = amplada
        self.__joies = [[0] * amplada for _ in range(alçada)]

    def es_interior(self, p: Posicio) -> bool:
        """Whether position `p` is on the board."""
        f, c = p
        return 0 <= f < self.alçada and 0 <= c < self.amplada

    def __getitem__(self, pos: Posicio) -> int:
        """The gem at `pos`: 0 if there is none, -1 if `pos` is outside."""
        f, c = pos
        return self.__joies[f][c] if self.es_interior(pos) else -1

    def __setitem__(self, pos: Posicio, v: int) -> None:
        """Put gem `v` at `pos`, or empty it with 0."""
        if not self.es_interior(pos):
            raise IndexError(f"position {pos} is outside the board")
        if not isinstance(v, int):
            raise TypeError(f"a gem is a whole number, not {v!r}")
        if v < 0:
            raise ValueError(f"a gem is positive, or 0 for none, not {v}")
        f, c = pos
        self.__joies[f][c] = v

    def __len__(self) -> int:
        """How many gems there are."""
        return sum(joia != 0 for fila in self.__joies for joia in fila)

    def intercanvia(self, p: Posicio, q: Posicio) -> None:
        """Swap what is at `p` with what is at `q`."""
        if not (self.es_interior(p) and self.es_interior(q)):
            raise IndexError(f"{p} and {q} must both be on the board")
        (fp, cp), (fq, cq) = p, q
        joies = self.__joies
        joies[fp][cp], joies[fq][cq] = joies[fq][cq], joies[fp][cp]
