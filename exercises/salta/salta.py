def salta(salts: dict[int, int], casella: int) -> int:
    """Return where a token that lands on a square ends."""
    if casella in salts:
        return salts[casella]
    return casella
