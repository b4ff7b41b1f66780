class TaulerSE:
    def __init__(self, ncaselles):
        # Crea un tauler buit. Guarda'n la mida a l'atribut públic
        # ncaselles, i prepara'n un de privat per a les serps i escales.
        # Un diccionari hi va bé.
        pass

    def nombre_se(self):
        # Retorna quantes serps i escales té el tauler, en total.
        pass

    def afegir_escala(self, ci, cf):
        # Afegeix una escala que puja de la casella ci a la cf. ci és la
        # més baixa.
        pass

    def afegir_serp(self, ci, cf):
        # Afegeix una serp amb la cua a ci i el cap a cf. ci és la més
        # baixa.
        pass

    def __getitem__(self, i):
        # Python el crida per a t[i]. Retorna on porta el peu d'escala o
        # el cap de serp de la casella i, o 0 si no n'hi ha cap.
        pass
