from intercanvi import intercanvia
from linies import linies


def fa_linia(files, p, q):
    copia = [list(fila) for fila in files]
    intercanvia(copia, p, q)
    return len(linies(copia)) > 0
