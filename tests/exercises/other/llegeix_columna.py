def columna(tauler, quina):
    return [tauler[f][quina] for f in range(len(tauler))]
