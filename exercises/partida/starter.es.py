from taulers import TaulerSE


class PartidaSE(TaulerSE):
    def __init__(self, ncaselles, colors_jug):
        # Crea un tablero vacío, con una ficha en la casilla 1 por cada
        # color de la lista. El diccionario público posicio da la
        # casilla de cada color.
        pass

    def mou_fitxa(self, color, num_dau):
        # Avanza esa ficha num_dau casillas, pero nunca más allá de la
        # última. Si cae en el pie de una escalera o en la cabeza de una
        # serpiente, llévala al otro extremo.
        pass

    def qui_guanya(self):
        # Devuelve una lista de los colores que van en cabeza, en orden
        # alfabético.
        pass
