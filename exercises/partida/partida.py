from taulers import TaulerSE


class PartidaSE(TaulerSE):
    def __init__(self, ncaselles: int, colors_jug: list[str]) -> None:
        super().__init__(ncaselles)
        self.posicio = dict.fromkeys(colors_jug, 1)

    def mou_fitxa(self, color: str, num_dau: int) -> None:
        casella = min(self.posicio[color] + num_dau, self.ncaselles)
        self.posicio[color] = self[casella] or casella

    def qui_guanya(self) -> list[str]:
        millor = max(self.posicio.values())
        return sorted(color for color, casella in self.posicio.items() if casella == millor)
