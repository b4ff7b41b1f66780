def tauler_buit(alçada: int, amplada: int) -> list[list[int]]:
    """Return a board of zeros, in which each row is a list of its own."""
    files = []
    for _ in range(alçada):
        files.append([0] * amplada)
    return files
