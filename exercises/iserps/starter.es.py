def iter_serps(t):
    # Da un iterador con una tupla (cabeza, cola) por cada
    # serpiente, de la cabeza más baja a la más alta. Puede ser un
    # generador.
    pass
