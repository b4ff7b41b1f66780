from collections.abc import Iterator


def passos(casella: int, dau: int, ncaselles: int) -> Iterator[int]:
    """Yield each square that a token steps on, up to the last."""
    for pas in range(1, dau + 1):
        if casella + pas <= ncaselles:
            yield casella + pas
