class Match3:
    def __init__(self, alçada: int, amplada: int) -> None:
        self.alçada = alçada
        self.amplada = amplada
        self.__joies = [[0] * amplada for _ in range(alçada)]

    def es_interior(self, p: tuple[int, int]) -> bool:
        f, c = p
        return 0 <= f < self.alçada and 0 <= c < self.amplada

    def __getitem__(self, pos: tuple[int, int]) -> int:
        f, c = pos
        return self.__joies[f][c] if self.es_interior(pos) else -1

    def __setitem__(self, pos: tuple[int, int], v: int) -> None:
        f, c = pos
        self.__joies[f][c] = v

    def __len__(self) -> int:
        return sum(joia != 0 for fila in self.__joies for joia in fila)

    def intercanvia(self, p: tuple[int, int], q: tuple[int, int]) -> None:
        self[p], self[q] = self[q], self[p]
