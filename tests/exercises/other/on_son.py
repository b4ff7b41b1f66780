def on_son(tauler, quina):
    return [(f, c) for f, fila in enumerate(tauler) for c, j in enumerate(fila) if j == quina]
