def posa_escala(tauler, peu, dalt):
    tauler.update({peu: dalt})


def posa_serp(tauler, cua, cap):
    posa_escala(tauler, cap, cua)
