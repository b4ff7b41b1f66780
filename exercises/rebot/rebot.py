def sobren(casella: int, dau: int, ncaselles: int) -> int:
    """Return how many steps are spare after reaching the last square."""
    if casella + dau > ncaselles:
        return casella + dau - ncaselles
    return 0


def rebota(casella: int, dau: int, ncaselles: int) -> int:
    """Return where a token ends, if it walks the spare steps backwards."""
    enrere = sobren(casella, dau, ncaselles)
    if enrere > 0:
        return ncaselles - enrere
    return casella + dau
