class TaulerSE:
    def __init__(self, ncaselles):
        # Crea un tablero vacío. Guarda su tamaño en el atributo público
        # ncaselles, y prepara uno privado para las serpientes y
        # escaleras. Un diccionario va bien.
        pass

    def nombre_se(self):
        # Devuelve cuántas serpientes y escaleras tiene el tablero, en
        # total.
        pass

    def afegir_escala(self, ci, cf):
        # Añade una escalera que sube de la casilla ci a la cf. ci es la
        # más baja.
        pass

    def afegir_serp(self, ci, cf):
        # Añade una serpiente con la cola en ci y la cabeza en cf. ci es
        # la más baja.
        pass

    def __getitem__(self, i):
        # Python lo llama para t[i]. Devuelve adónde lleva el pie de
        # escalera o la cabeza de serpiente de la casilla i, o 0 si no
        # hay ninguno.
        pass
