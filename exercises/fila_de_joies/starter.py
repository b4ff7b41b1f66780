class Fila:
    def __init__(self, joies):
        pass

    def __getitem__(self, i):
        pass

    def __setitem__(self, i, joia):
        pass

    def __len__(self):
        pass


if __name__ == "__main__":
    fila = Fila([2, 0, 5])
    fila[1] = 4
    print(fila[1], fila[9], len(fila))
