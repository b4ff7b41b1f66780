from itertools import groupby


def horitzontals(files):
    resultat = []
    for f, fila in enumerate(files):
        for joia, grup in groupby(range(len(fila)), key=fila.__getitem__):
            seguides = [(f, c) for c in grup]
            if joia and len(seguides) > 2:
                resultat += seguides
    return resultat
