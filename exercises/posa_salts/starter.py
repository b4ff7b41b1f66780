def posa_escala(salts, ci, cf):
    pass


def posa_serp(salts, ci, cf):
    pass


if __name__ == "__main__":
    salts = {}
    posa_escala(salts, 3, 11)
    posa_serp(salts, 4, 17)
    print(salts)
