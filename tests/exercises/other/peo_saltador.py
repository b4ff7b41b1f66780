from peo import Peo


class PeoSaltador(Peo):
    def __init__(self, mida, salts):
        self.salts = dict(salts)
        Peo.__init__(self, mida)

    def mou(self, passos):
        Peo.mou(self, passos)
        self.casella = self.salts.get(self.casella, self.casella)
