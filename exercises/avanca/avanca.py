def avanca(casella: int, dau: int, ncaselles: int) -> int:
    """Return where a token lands. It never goes past the last square."""
    arribada = casella + dau
    if arribada > ncaselles:
        arribada = ncaselles
    return arribada
