from peo import Peo


class PeoSaltador(Peo):
    def __init__(self, ncaselles, salts):
        pass

    def mou(self, dau):
        pass


if __name__ == "__main__":
    p = PeoSaltador(30, {3: 11, 17: 4})
    p.mou(2)
    print(p.casella)
