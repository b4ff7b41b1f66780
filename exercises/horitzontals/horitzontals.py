def horitzontals(files: list[list[int]]) -> list[tuple[int, int]]:
    """Return the positions of the gems that are in a line across, in reading order."""
    trobades = []
    for f in range(len(files)):
        fila = files[f]
        for c in range(len(fila) - 2):
            if fila[c] != 0 and fila[c] == fila[c + 1] and fila[c] == fila[c + 2]:
                for p in [(f, c), (f, c + 1), (f, c + 2)]:
                    if p not in trobades:
                        trobades.append(p)
    return trobades
