def caps(salts):
    return sorted(inici for inici, final in salts.items() if inici > final)
