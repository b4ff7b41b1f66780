def mou(posicio, color, dau, salts, ncaselles):
    pass


if __name__ == "__main__":
    posicio = {"vermell": 1, "blau": 8}
    mou(posicio, "vermell", 2, {3: 11}, 30)
    print(posicio)
