from taulers import TaulerSE


class PartidaSE(TaulerSE):
    def __init__(self, ncaselles, colors_jug):
        # Crea un tauler buit, amb una fitxa a la casella 1 per cada
        # color de la llista. El diccionari públic posicio dona la
        # casella de cada color.
        pass

    def mou_fitxa(self, color, num_dau):
        # Avança aquella fitxa num_dau caselles, però mai més enllà de
        # l'última. Si cau al peu d'una escala o al cap d'una serp,
        # porta-la a l'altre extrem.
        pass

    def qui_guanya(self):
        # Retorna una llista dels colors que van al davant, en ordre
        # alfabètic.
        pass
