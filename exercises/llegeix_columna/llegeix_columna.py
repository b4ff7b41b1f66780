def columna(files: list[list[int]], c: int) -> list[int]:
    """Return the gems of a column, from top to bottom."""
    joies = []
    for fila in files:
        joies.append(fila[c])
    return joies
