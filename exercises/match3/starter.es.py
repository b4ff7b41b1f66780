class Match3:
    def __init__(self, alçada, amplada):
        # Crea un tablero vacío de alçada filas y amplada columnas, y
        # guarda ambas medidas como atributos públicos. Las joyas van en
        # una lista privada, con una lista por fila.
        pass

    def es_interior(self, p):
        # Devuelve True si la posición p está dentro del tablero, y
        # False si no.
        pass

    def __getitem__(self, pos):
        # Python lo llama para m[pos]. Devuelve la joya que hay, 0 si
        # está vacía, o -1 si pos está fuera.
        pass

    def __setitem__(self, pos, v):
        # Python lo llama para m[pos] = v. Pon la joya v en pos, que
        # está dentro del tablero.
        pass

    def __len__(self):
        # Python lo llama para len(m). Devuelve cuántas joyas hay en el
        # tablero.
        pass

    def intercanvia(self, p, q):
        # Intercambia lo que hay en p con lo que hay en q. Las dos están
        # dentro del tablero, y pueden estar vacías.
        pass
