from collections.abc import Iterator

from taulers import TaulerSE


def iter_serps(t: TaulerSE) -> Iterator[tuple[int, int]]:
    for cap in range(1, t.ncaselles + 1):
        cua = t[cap]
        if 0 < cua < cap:
            yield cap, cua
