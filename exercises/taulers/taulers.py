class TaulerSE:
    def __init__(self, ncaselles: int) -> None:
        self.ncaselles = ncaselles
        self.__salts: dict[int, int] = {}

    def nombre_se(self) -> int:
        return len(self.__salts)

    def afegir_escala(self, ci: int, cf: int) -> None:
        self.__salts[ci] = cf

    def afegir_serp(self, ci: int, cf: int) -> None:
        self.__salts[cf] = ci

    def __getitem__(self, i: int) -> int:
        return self.__salts.get(i, 0)
