class Marcador:
    def __init__(self):
        pass

    def punts(self):
        pass

    def anota(self, joies, onada):
        pass


if __name__ == "__main__":
    m = Marcador()
    m.anota(3, 2)
    print(m.punts())
