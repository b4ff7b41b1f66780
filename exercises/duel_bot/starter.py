def tria_dau(salts, ncaselles, jo, rival, daus):
    return daus[0]


if __name__ == "__main__":
    print(tria_dau({3: 17, 25: 11}, 64, 1, 20, (5, 2)))
