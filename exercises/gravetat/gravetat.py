def fes_caure(files: list[list[int]]) -> None:
    """Let the gems of every column fall to the bottom."""
    for c in range(len(files[0])):
        joies = []
        for fila in files:
            if fila[c] != 0:
                joies.append(fila[c])
        nova = [0] * (len(files) - len(joies)) + joies
        for f in range(len(files)):
            files[f][c] = nova[f]
