def busca_tres(fila: list[int]) -> int:
    """Return the index where the first line of three starts, or -1 if there is none."""
    for i in range(len(fila) - 2):
        if fila[i] != 0 and fila[i] == fila[i + 1] and fila[i] == fila[i + 2]:
            return i
    return -1
