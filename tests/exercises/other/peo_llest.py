import peo


class PeoLlest(peo.Peo):
    def guanya_amb(self, passos):
        return self.casella + passos > self.ncaselles - 1

    def falten(self):
        return len(range(self.casella, self.ncaselles))
