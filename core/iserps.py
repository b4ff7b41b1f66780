"""An iterator over a board's snakes."""

from collections.abc import Iterator

from core.taulers import TaulerSE


def iter_serps(t: TaulerSE) -> Iterator[tuple[int, int]]:
    """Each snake as (head, tail), from the lowest head to the highest.

    >>> t = TaulerSE(64)
    >>> t.afegir_serp(16, 32)
    >>> t.afegir_escala(3, 17)
    >>> t.afegir_serp(11, 25)
    >>> list(iter_serps(t))
    [(25, 11), (32, 16)]
    """
    for cap in range(1, t.ncaselles + 1):
        cua = t[cap]
        if 0 < cua < cap:
            yield cap, cua
