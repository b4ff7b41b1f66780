def tauler_buit(alt, ample):
    return [[0 for c in range(ample)] for f in range(alt)]
