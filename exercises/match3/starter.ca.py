class Match3:
    def __init__(self, alçada, amplada):
        # Crea un tauler buit d'alçada files i amplada columnes, i
        # guarda totes dues mides com a atributs públics. Les joies van
        # en una llista privada, amb una llista per fila.
        pass

    def es_interior(self, p):
        # Retorna True si la posició p és dins del tauler, i False si
        # no.
        pass

    def __getitem__(self, pos):
        # Python el crida per a m[pos]. Retorna la joia que hi ha, 0 si
        # és buida, o -1 si pos és fora.
        pass

    def __setitem__(self, pos, v):
        # Python el crida per a m[pos] = v. Posa la joia v a pos, que és
        # dins del tauler.
        pass

    def __len__(self):
        # Python el crida per a len(m). Retorna quantes joies hi ha al
        # tauler.
        pass

    def intercanvia(self, p, q):
        # Intercanvia el que hi ha a p amb el que hi ha a q. Totes dues
        # són dins del tauler, i poden ser buides.
        pass
