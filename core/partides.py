"""A game of snakes and ladders: a board with tokens on it."""

from core.taulers import TaulerSE


class PartidaSE(TaulerSE):
    """A board, and the square of each colour's token.

    >>> p = PartidaSE(64, ["vermell", "blau"])
    >>> p.afegir_escala(3, 17)
    >>> p.mou_fitxa("blau", 2)
    >>> p.posicio
    {'vermell': 1, 'blau': 17}
    >>> p.qui_guanya()
    ['blau']
    """

    def __init__(self, ncaselles: int, colors_jug: list[str]) -> None:
        super().__init__(ncaselles)
        if isinstance(colors_jug, str) or not all(isinstance(c, str) for c in colors_jug):
            raise TypeError(f"colors_jug must be a list of strings, not {colors_jug!r}")
        self.posicio = dict.fromkeys(colors_jug, 1)
        if len(self.posicio) < len(colors_jug):
            raise ValueError(f"a colour is repeated in {colors_jug!r}")

    def mou_fitxa(self, color: str, num_dau: int) -> None:
        """Walk `num_dau` squares, no further than the last, then take any snake or ladder."""
        if not isinstance(num_dau, int):
            raise TypeError(f"num_dau must be a whole number, not {num_dau!r}")
        if num_dau < 1:
            raise ValueError(f"num_dau must be at least 1, not {num_dau}")
        casella = min(self.posicio[color] + num_dau, self.ncaselles)
        self.posicio[color] = self[casella] or casella

    def qui_guanya(self) -> list[str]:
        """The colours that are furthest ahead, in alphabetical order."""
        millor = max(self.posicio.values(), default=0)
        return sorted(color for color, casella in self.posicio.items() if casella == millor)
