from itertools import groupby

Jugada = tuple[tuple[int, int], tuple[int, int]]


def tria_jugada(files: list[list[int]], jugades: list[Jugada]) -> Jugada:
    """Return the swap that makes the longest line. Of equal ones, it is the lowest."""
    return max(reversed(jugades), key=lambda jugada: _llargada(files, jugada))


def _llargada(files: list[list[int]], jugada: Jugada) -> int:
    (fp, cp), (fq, cq) = jugada
    tipus = [[joia % 10 for joia in fila] for fila in files]
    tipus[fp][cp], tipus[fq][cq] = tipus[fq][cq], tipus[fp][cp]
    linies = [*zip(*tipus, strict=False), *tipus]
    return max(len(list(iguals)) for joies in linies for _, iguals in groupby(joies))
