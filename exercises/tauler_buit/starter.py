def tauler_buit(alçada, amplada):
    pass


if __name__ == "__main__":
    print(tauler_buit(2, 3))
