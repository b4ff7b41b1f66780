from gravetat import fes_caure
from intercanvi import intercanvia
from linies import linies


def nota(files, p, q):
    copia = [[joia % 10 for joia in fila] for fila in files]
    intercanvia(copia, p, q)
    punts, onada = 0, 1
    while linies(copia):
        for f, c in linies(copia):
            copia[f][c] = 0
            punts += 10 * onada
        fes_caure(copia)
        onada += 1
    return punts


def tria_jugada(files, jugades):
    millor, millor_nota = None, -1
    for p, q in jugades:
        punts = nota(files, p, q)
        if punts >= millor_nota:
            millor, millor_nota = (p, q), punts
    return millor
