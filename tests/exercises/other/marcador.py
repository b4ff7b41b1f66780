class Marcador:
    def __init__(self):
        self._onades = []

    def anota(self, quantes, numero):
        self._onades.append(quantes * numero)

    def punts(self):
        return 10 * sum(self._onades)
