def canvia(fila: list[int], i: int, j: int) -> None:
    """Swap the gems at two indexes of a row."""
    guardada = fila[i]
    fila[i] = fila[j]
    fila[j] = guardada
