def mou(fitxes, qui, passos, salts, ultima):
    fitxes[qui] = min(ultima, fitxes[qui] + passos)
    fitxes[qui] = salts.get(fitxes[qui], fitxes[qui])
