def cau(columna: list[int]) -> list[int]:
    """Return a new column, with the gems at the bottom."""
    joies = []
    for joia in columna:
        if joia != 0:
            joies.append(joia)
    return [0] * (len(columna) - len(joies)) + joies
