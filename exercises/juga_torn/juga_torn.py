def mou(
    posicio: dict[str, int], color: str, dau: int, salts: dict[int, int], ncaselles: int
) -> None:
    """Advance one token, no further than the last square, and take any snake or ladder."""
    casella = posicio[color] + dau
    if casella > ncaselles:
        casella = ncaselles
    if casella in salts:
        casella = salts[casella]
    posicio[color] = casella
