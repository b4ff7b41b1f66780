def caps(salts: dict[int, int]) -> list[int]:
    """Return the squares that have a snake's head, the lowest first."""
    trobats = []
    for casella in sorted(salts):
        if salts[casella] < casella:
            trobats.append(casella)
    return trobats
