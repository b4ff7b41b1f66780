def compta(fila: list[int]) -> int:
    """Return how many gems a row has."""
    joies = 0
    for joia in fila:
        if joia != 0:
            joies = joies + 1
    return joies
